"""Numbers as the screens write them."""


def whole(number: float) -> str:
    return f"{round(number):,}".replace("-", "−")


def signed(number: float) -> str:
    return f"+{whole(number)}" if round(number) > 0 else whole(number)


def gap(number: float) -> str:
    """A difference of values. Those of a user's agent may all lie between 0 and 1."""
    return signed(number) if abs(number) >= 10 else "+" * (number > 0) + compact(round(number, 2))


def compact(number: float) -> str:
    """At most three digits, as in 1.5k."""
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if abs(number) >= size * 0.9995:
            return f"{number / size:.3g}{suffix}".replace("-", "−")
    return f"{number:z.3g}".replace("-", "−")


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def stopwatch(seconds: float) -> str:
    whole_seconds, hundredths = divmod(round(seconds * 1000) // 10, 100)
    return f"{clock(whole_seconds)}.{hundredths:02}"


def tenths(number: float) -> str:
    return f"{number:z,.1f}".replace("-", "−")
