"""The portable random stream: SplitMix64 (Steele, Lea and Flood, 2014).

Any number of the stream can be computed from the seed and its index alone. So a game state
needs only a counter, undo brings back the same future, and a record replays the same anywhere.
"""

import hashlib
import json
import secrets

GOLDEN_GAMMA = 0x9E3779B97F4A7C15
FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9
SECOND_MULTIPLIER = 0x94D049BB133111EB
_MASK = 2**64 - 1
# Seeds are stored in JSON, where many readers keep only 53 bits of a number.
SEED_LIMIT = 2**53
_as_json = json.JSONEncoder(sort_keys=True, check_circular=False).encode


def random_bits(seed: int, index: int) -> int:
    """The 64-bit number at `index` in the stream of `seed`."""
    bits = (seed + (index + 1) * GOLDEN_GAMMA) & _MASK
    bits = ((bits ^ (bits >> 30)) * FIRST_MULTIPLIER) & _MASK
    bits = ((bits ^ (bits >> 27)) * SECOND_MULTIPLIER) & _MASK
    return bits ^ (bits >> 31)


def random_below(seed: int, index: int, limit: int) -> int:
    """A number from 0 to `limit - 1`, made from the stream's number at `index`."""
    return ((random_bits(seed, index) >> 32) * limit) >> 32


def derive_seed(*parts: object) -> int:
    """A seed that depends on all of `parts`, which are JSON values, and on nothing else."""
    digest = hashlib.blake2b(_as_json(parts).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "little") % SEED_LIMIT


def fresh_seed() -> int:
    return secrets.randbelow(SEED_LIMIT)


def agent_seed(game_seed: int) -> int:
    """Varies an agent's play from game to game, without telling it the game's seed."""
    return derive_seed(game_seed, "agent")
