"""The engine for five in a row. Read it in this order:

lines, board, network, moves, table, forcing, search, root, agent.
"""
