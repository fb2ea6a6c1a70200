"""Thousand, the card game for two, three or four.

`cards` and `tricks` are the card play, `deal` is one deal as the whole table sees it, `choices`
says what a seat may do, `settlement` turns a deal into scores, and `match` strings deals together.
"""
