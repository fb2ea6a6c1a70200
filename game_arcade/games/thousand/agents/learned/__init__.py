"""The agent that learned the whole game, and the levels that are made from it.

`whole_deal` and `scoring` are the rules in kernels. `senses` says what the three `networks` are
told, and `rollouts` plays with them. `reading` weighs the hidden cards, `endings` solves the last
tricks, and `agent` puts these together.
"""
