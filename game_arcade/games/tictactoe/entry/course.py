"""Its part of the course on reinforcement learning."""

from game_arcade.catalog.entries import CourseLesson
from game_arcade.core.label import tr

COURSE = (
    CourseLesson(
        number=1,
        title=tr("Planning"),
        question=tr("What is a position worth?"),
        idea=tr(
            "A Markov decision process has states, actions, transitions and rewards. Markov means "
            "that the state says all that matters, as a board does. The Bellman equation ties the "
            "values together: a position is worth as much as its best move, and a move is worth "
            "its reward plus the value of what follows. Whoever knows the transitions can apply "
            "that to every position, again and again, until nothing changes. That is value "
            "iteration."
        ),
        method="value-iteration",
        preset="exact",
        games=20,
        look=tr(
            "Choose See it learn, and step. After the first pass, or sweep, only the "
            "positions near the end have values. Each further pass carries them one turn "
            "back. When nothing changes any more, the empty board is still at 0, so the game "
            "is a draw."
        ),
        exercise=tr(
            "Your agent has planned for a perfect opponent. Plan for a random one, and "
            "measure both against random play. Why does the second win more, and what "
            "does it risk for that? Then make the agent in mine.py take a win and block "
            "one, and see how near it comes."
        ),
        exercise_commands=(
            "train tictactoe --method value-iteration --preset random --name gambler",
            "eval tictactoe --agent gambler --games 400",
            "eval tictactoe --agent lesson1 --games 400",
            "agent new tictactoe mine.py",
            "eval tictactoe --agent mine.py",
        ),
    ),
    CourseLesson(
        number=2,
        title=tr("Trial and error"),
        question=tr("Can it learn the values without knowing the rules?"),
        idea=tr(
            "Q-learning plays instead of planning. After each move it takes one sample of the "
            "Bellman equation as a target, and moves its value a share α of the way there. The "
            "gap is the temporal-difference (TD) error. It must sometimes explore, since a move "
            "that is never tried is never learned. SARSA aims at the move that it really makes "
            "next, and Monte Carlo at the real result of the game."
        ),
        method="qlearning",
        preset="textbook",
        games=10000,
        vary=("least_exploration", ("0", "0.1", "0.5")),
        seeds=3,
        look=tr(
            "Choose See it learn. Here a win earns 6, a draw −1 and a loss −2, and the first "
            "values appear at the ends of games. Skip ahead to thousands of games to see "
            "them spread. Then go back, let the nine runs finish, and open Compare. Which "
            "amount of exploring wins? Where two bands overlap, one seed could have ranked "
            "them either way."
        ),
        exercise=tr(
            "Train SARSA and Monte Carlo on the same number of games. Guess first which one "
            "suffers most from exploring a lot, then check by varying least_exploration."
        ),
        exercise_commands=(
            "sweep tictactoe --method sarsa --preset textbook --name sarsa --vary "
            "least_exploration=0.1,0.7 --games 10000",
            "sweep tictactoe --method monte-carlo --preset textbook --name mc --vary "
            "least_exploration=0.1,0.7 --games 10000",
        ),
    ),
    CourseLesson(
        number=5,
        title=tr("Policies and search"),
        question=tr("Why learn values at all, when it only needs to choose?"),
        idea=tr(
            "A policy gives each move a probability. Actor-critic methods, such as A2C and PPO, "
            "make a move likelier when it turns out better than a critic expected. AlphaZero has "
            "a better teacher: a tree search, guided by the policy itself, finds stronger moves "
            "than the policy would play, and the network learns to pick those at first sight."
        ),
        method="alphazero",
        preset="small",
        rules="3x3k3",
        games=600,
        look=tr(
            "See it learn shows the short searches of its training, which draw their first "
            "moves partly by lot. Skip ahead, and watch the priors move apart. When the run "
            "is over, choose Its tree on the Agents page for your agent and for MCTS, which "
            "has no network, and compare where each spends its tries."
        ),
        exercise=tr(
            "Train a policy without any search, and let it play your agent. Then take most of "
            "your agent's search away. How much of its strength is in the network?"
        ),
        exercise_commands=(
            "train tictactoe --method a2c --name actor --games 5000",
            "eval tictactoe --agent lesson5 --opponent actor",
            "eval tictactoe --agent lesson5 --set simulations=1 --opponent best",
        ),
    ),
)
