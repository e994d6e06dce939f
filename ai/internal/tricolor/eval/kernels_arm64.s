//go:build !purego

#include "textflag.h"

// ADD_PLACES adds the Indices at R4 to the sum in V0 to V3.
#define ADD_PLACES \
	VLD1 (R4), [V4.H8, V5.H8, V6.H8, V7.H8] \
	VADD V4.H8, V0.H8, V0.H8 \
	VADD V5.H8, V1.H8, V1.H8 \
	VADD V6.H8, V2.H8, V2.H8 \
	VADD V7.H8, V3.H8, V3.H8

// ADD_SQUARES adds the places at R1 of each square in R2.
#define ADD_SQUARES(next, done) \
	CBZ R2, done \
next: \
	RBIT R2, R4 \
	CLZ R4, R4 \
	ADD R4<<6, R1, R4 \
	ADD_PLACES \
	SUB $1, R2, R3 \
	ANDS R3, R2 \
	BNE next \
done:

// EXCHANGE swaps the digits for own and opposing, given their low bits in V16.
#define EXCHANGE(v) \
	VAND V16.B16, v.B16, V4.B16 \
	VADD V4.H8, V4.H8, V4.H8 \
	VEOR V4.B16, v.B16, v.B16

// func advance(after, before *Indices, places *[128]Indices, even, odd, move, gain uint64)
TEXT ·advance(SB), NOSPLIT, $0-56
	MOVD before+8(FP), R0
	MOVD places+16(FP), R1
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]

	// The gain is at most 3, so adding is as quick as multiplying.
	MOVD move+40(FP), R4
	MOVD gain+48(FP), R2
	ADD R4<<6, R1, R4
	CBZ R2, moved

move:
	ADD_PLACES
	SUBS $1, R2
	BNE move

moved:
	MOVD even+24(FP), R2
	ADD_SQUARES(even, evenDone)
	MOVD odd+32(FP), R2
	ADD $(64<<6), R1
	ADD_SQUARES(odd, oddDone)

	VMOVI $0x55, V16.B16
	EXCHANGE(V0)
	EXCHANGE(V1)
	EXCHANGE(V2)
	EXCHANGE(V3)
	MOVD after+0(FP), R0
	VST1 [V0.H8, V1.H8, V2.H8, V3.H8], (R0)
	RET
