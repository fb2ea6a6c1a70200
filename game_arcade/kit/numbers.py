"""Numbers as the screens write them."""

from game_arcade.core.label import numeral, tr


def whole(number: float) -> str:
    return numeral(f"{round(number):,}")


def signed(number: float) -> str:
    return "+" + whole(number) if round(number) > 0 else whole(number)


def gap(number: float) -> str:
    """A difference of values. Those of a user's agent may all lie between 0 and 1."""
    return signed(number) if abs(number) >= 10 else "+" * (number > 0) + compact(round(number, 2))


def compact(number: float) -> str:
    """At most three digits, as in 1.5k."""
    for size, form in ((1e9, tr("{number}G")), (1e6, tr("{number}M")), (1e3, tr("{number}k"))):
        if abs(number) >= size * 0.9995:
            return form.format(number=numeral(f"{number / size:.3g}"))
    return numeral(f"{number:z.3g}")


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def stopwatch(seconds: float) -> str:
    whole_seconds, hundredths = divmod(round(seconds * 1000) // 10, 100)
    return numeral(f"{clock(whole_seconds)}.{hundredths:02}")


def tenths(number: float) -> str:
    return numeral(f"{number:z,.1f}")
