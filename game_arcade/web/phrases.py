"""What the lobby says to guests."""

from game_arcade.core.message import Phrase

NOT_UNDERSTOOD = Phrase("lobby.not_understood", "That message was not understood: {reason}")
FAILED = Phrase("lobby.failed", "Something went wrong on the host's computer")
JOIN_FIRST = Phrase("lobby.join_first", "Join with the code first")
JOINED_ALREADY = Phrase("lobby.joined_already", "You have joined already")
WRONG_CODE = Phrase("lobby.wrong_code", "That is not the code. It is on the host's screen")
SLOWED = Phrase("lobby.slowed", "Too many wrong codes. Wait a few seconds, and try again")
UNKNOWN_TOKEN = Phrase("lobby.unknown_token", "This is a new lobby. Join it with its code")
NO_NAME = Phrase("lobby.no_name", "Type a name, with at least one visible character")
LONG_NAME = Phrase("lobby.long_name", "A name has at most {most} characters")
ODD_NAME = Phrase("lobby.odd_name", "A name cannot hold control characters")
RESERVED_NAME = Phrase("lobby.reserved_name", "“{name}” would confuse the others. Choose another")
NAME_TAKEN = Phrase(
    "lobby.name_taken",
    "Somebody here is called {name}. If that is you, ask the host to free your seat",
)
FULL = Phrase("lobby.full", "The lobby is full: it holds {most} guests")
NO_SUCH_GUEST = Phrase("lobby.no_such_guest", "Nobody here is called {name}")
REMOVED = Phrase("lobby.removed", "The host has removed you from the lobby")
SEAT_FREED = Phrase("lobby.seat_freed", "The host has freed your seat. Join again with your name")
OPENED_ELSEWHERE = Phrase("lobby.opened_elsewhere", "You have the lobby open in other tabs")
TOO_FAST = Phrase("lobby.too_fast", "More than {most} messages a second")
STOPPED = Phrase("lobby.stopped", "The host has stopped. Games that are not finished are kept")

NO_SUCH_SEATS = Phrase("lobby.no_such_seats", "{title} is for {seats} players")
SEATED = Phrase("lobby.seated", "You are at table {number}. Finish or leave that game first")
NOT_QUEUED = Phrase("lobby.not_queued", "You are not waiting for a game")
NO_ROOM_TO_QUEUE = Phrase("lobby.no_room_to_queue", "There are {most} queues. Join one of them")
NO_FREE_TABLE = Phrase("lobby.no_free_table", "All {most} tables are in use")
NO_TABLE_FOR_AGENTS = Phrase("lobby.no_table_for_agents", "AIs alone may have only {most} tables")
NO_SUCH_AGENT = Phrase("lobby.no_such_agent", "That AI is not on the host's list for these rules")
NO_SUCH_TABLE = Phrase("lobby.no_such_table", "That table has closed")
NO_SEAT = Phrase("lobby.no_seat", "You have no seat at that table")
TOO_SOON = Phrase("lobby.too_soon", "Give them a little longer")
STOOD_IN_FOR = Phrase("lobby.stood_in_for", "An AI has your seat. Take it back first")
NO_CLAIM = Phrase("lobby.no_claim", "You cannot claim the rest now")

NO_LEARNERS = Phrase("lobby.no_learners", "The host does not allow learning AIs to be added")
MANY_LEARNERS = Phrase("lobby.many_learners", "There are {most} learning AIs, which is the limit")
AGENT_NAME_TAKEN = Phrase("lobby.agent_name_taken", "There is an AI called {name} already")
NOT_AN_AGENT_NAME = Phrase(
    "lobby.not_an_agent_name", "An AI's name cannot hold @, or look like a file or a command"
)
NOT_YOURS = Phrase("lobby.not_yours", "Only the guest who added that AI can change it")
TRAINED_HERE = Phrase("lobby.trained_here", "Trained on the host's computer")
LEARNS = Phrase("lobby.learns", "Added by {owner}. Has learned from {practice}")
BEING_MADE = Phrase("lobby.being_made", "Added by {owner}. Getting ready…")

YOU_WIN = Phrase("lobby.you_win", "You win!")
WINS = Phrase("lobby.wins", "{name} wins")
SHARED_WIN = Phrase("lobby.shared_win", "{names} share the win")
DRAW = Phrase("lobby.draw", "A draw")
ENDED = Phrase("lobby.ended", "The game was ended early")
