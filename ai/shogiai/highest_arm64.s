// Code generated from highest_arm64.neon by ai/internal/neon. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

// func highest(keys []int32) int32
TEXT ·highest(SB), NOSPLIT, $0-28
	MOVD keys_base+0(FP), R0
	MOVD keys_len+8(FP), R1
	VLD1 (R0), [V0.S4, V1.S4]

next:
	VLD1.P 32(R0), [V2.S4, V3.S4]
	WORD $0x4ea26400 // VSMAX V2.S4, V0.S4, V0.S4
	WORD $0x4ea36421 // VSMAX V3.S4, V1.S4, V1.S4
	SUBS $8, R1
	BGT next
	WORD $0x4ea16400 // VSMAX V1.S4, V0.S4, V0.S4
	WORD $0x4eb0a800 // VSMAXV V0.S4, V0
	VMOV V0.S[0], R0
	MOVW R0, ret+24(FP)
	RET
