/** Seed 1, game 445 of `rackback selfplay`. Turn 20 starts an endgame that takes long to prove. */
export const HARD_ENDGAME_GAME = `#player1 Engine1 Engine 1
#player2 Engine2 Engine 2
>Engine1: ACINPTV 8D VINCA +28 28
>Engine2: EEIOOSU 9H EUOI +7 7
>Engine1: AEGIIPT 8K PIETA +28 56
>Engine2: EEEOPSU E5 EPU.SEE +36 43
>Engine1: AGIJTUZ M3 AGUIZ. +52 108
>Engine2: LNNOSTY 10I NY +28 71
>Engine1: DEGJLOT D1 JOLED +45 153
>Engine2: KLNOSTW 1D .OWLS +45 116
>Engine1: AADGIRT 9M DAG +32 185
>Engine2: EKNORTW 2B KN.WE +40 156
>Engine1: AIILRTU D8 .IRTUAL +26 211
>Engine2: CGINORT 6G TRIGON.C +71 227
>Engine1: AEIINTY 14B IN.AY +32 243
>Engine2: BELNOST 15E NOBLEST +84 311
>Engine1: EIIOTTX F8 .OX +55 298
>Engine2: ?AEHHMQ 5I HAH +36 347
>Engine1: EIIRTTV N8 ..IVERT +24 322
>Engine2: ?EEMOQR O12 MEER +38 385
>Engine1: ?DEIRRT 3F TRIhEDR. +65 387
>Engine2: ?ABDOOQ 13B Qu.D +43 428
>Engine1: AFFMS 2J FA +29 416
>Engine2: ABOO 3A BOO. +22 450
>Engine1: FMS O7 M..S +9 425
>Engine2: A 2J ..A +8 458
>Engine2:  (F) +8 466
`;
