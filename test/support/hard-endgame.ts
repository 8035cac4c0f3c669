/** Seed 1, game 11 of `rackback selfplay`. Turn 19 starts an endgame that takes long to prove. */
export const HARD_ENDGAME_GAME = `#player1 Engine1 Engine 1
#player2 Engine2 Engine 2
>Engine1: ADEINPY 8D PAYED +28 28
>Engine2: ?GHLRRT E7 G.RTH +18 18
>Engine1: BIJLNRY G3 JIRBL. +24 52
>Engine2: ?ELORTU C2 TROULEs +75 93
>Engine1: EEFLNWY B1 WEENY +35 87
>Engine2: AIIOOXZ H1 ZOO +45 138
>Engine1: AADEFKL A1 ALF +42 129
>Engine2: AEIILOX A5 AXILE +42 180
>Engine1: ADEFKOO 9E .ODEO +36 165
>Engine2: EIINOPT I1 OPE +32 212
>Engine1: AFKOSST H8 ..SKFAST +60 225
>Engine2: AIIINTV 14F VI.IT +18 230
>Engine1: AEOORST 5E SO.ORATE +82 307
>Engine2: ADEINNU K3 AN.IDUNE +59 289
>Engine1: ABEGINR 13H .BEARING +87 394
>Engine2: ADEIRUW N10 WAI.ED +36 325
>Engine1: ?ACGIMS 8K .MIAC +36 430
>Engine2: EHNNQRU 6J H.N +29 354
>Engine1: ?CGMSTV 11K SCh.V +38 468
>Engine2: EINQRUU B9 REQUIN +36 390
>Engine1: GMT 13A M.G +12 480
>Engine2: U L11 .U. +10 400
>Engine2:  (T) +2 402
`;
