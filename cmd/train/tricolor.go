package main

type tricolorCommand struct{}
