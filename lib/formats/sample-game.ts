/** A made-up game to try Rackback on: a counted blank decides it, and three bingos go unplayed. */

export const SAMPLE_GAME_NAME = 'sample.gcg';

export const SAMPLE_GAME = `#title Sample game (made up)
#player1 Ada Ada
#player2 Bo Bo
>Ada: CEIISVY 8D VICES +28 28
>Bo: AGJNNOR E7 J.NGO +26 26
>Ada: EGITVYZ D11 GYVE +25 53
>Bo: ADINNRS 7H INNARDS +63 89
>Ada: CDINTTZ F11 DITZ +39 92
>Bo: ABEEEWW L3 BEWA.E +24 113
>Ada: CDHLNTT 4K T.NCH +14 106
>Bo: EFPRRSW 15A PEWS +43 156
>Ada: DLLLMST K6 D.MS +14 120
>Bo: FIKQRRR M2 KI. +22 178
>Ada: ILLLOOT B10 OOLIT. +16 136
>Bo: DFIQRRR N1 QI +34 212
>Ada: ?AHILLU 1N .I +33 169
>Bo: DFORRRY A7 FYRD +36 248
>Ada: ?AEHLLU B1 HELLUvA +97 266
#note Both players agreed on 97 at the table.
>Bo: AIOOPRR A1 OP +31 279
>Ada: AABGOUU 4A B.AG +20 286
>Bo: AEILORR 2A ..ARLIER +12 291
>Ada: AEFOOUU 1G FEU +29 315
>Bo: ?AEEIOT G12 TEA +20 311
>Ada: AENNOOU 3G NEON +16 331
>Bo: ?EIOTTU 15G TOTE +16 327
>Ada: AAMOORU 14I AMOUR +25 356
>Bo: ?AEIRUX 5A A.XIn +38 365
>Ada: AO 5L .O +13 369
>Bo: ERU 4A ....UE +10 375
>Ada: A 12B .A. +6 375
>Ada:  (R) +2 377
`;
