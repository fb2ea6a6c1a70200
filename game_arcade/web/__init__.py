"""The lobby: friends' browsers at tables that this computer hosts."""
