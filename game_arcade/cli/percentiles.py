"""How the benchmarks sum up many timings."""

import statistics


def percentiles(milliseconds: list[float], prefix: str = "") -> dict[str, float]:
    return {
        f"{prefix}median_ms": statistics.median(milliseconds),
        f"{prefix}p99_ms": statistics.quantiles(milliseconds, n=100)[-1],
        f"{prefix}worst_ms": max(milliseconds),
    }
