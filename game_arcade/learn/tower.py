"""AlphaZero's network, for a board of cells that are one player's, the other's or free."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

_TAKEN_LOGIT = -1e4


class Tower(nn.Module):
    """A small residual tower. Boards are seen from the side of the player to move."""

    def __init__(self, grid: tuple[int, int], free: int, channels: int, blocks: int) -> None:
        """`grid` is its rows and columns, and `free` what an empty cell holds."""
        super().__init__()
        self._grid, self._free = grid, free
        self.stem = nn.Conv2d(3, channels, 5, padding=2)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(channels, channels, 3, padding=1),
                nn.ReLU(inplace=True),
                nn.Conv2d(channels, channels, 3, padding=1),
            )
            for _ in range(blocks)
        )
        self.policy = nn.Conv2d(channels, 1, 1)
        self.value = nn.Sequential(
            nn.Linear(2 * channels, 64), nn.ReLU(), nn.Linear(64, 1), nn.Tanh()
        )

    def forward(
        self, boards: torch.Tensor, movers: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Each cell's logit, and the expected result."""
        own, free = boards == movers[:, None], boards == self._free
        planes = torch.stack((own, ~(own | free), free), dim=-1).view(-1, *self._grid, 3)
        features = self.stem(planes.float().permute(0, 3, 1, 2)).relu()
        for block in self.blocks:
            features = (features + block(features)).relu()
        logits = self.policy(features).flatten(1).masked_fill(~free, _TAKEN_LOGIT)
        pooled = torch.cat((features.mean((2, 3)), features.amax((2, 3))), dim=1)
        return logits, self.value(pooled).squeeze(1)

    @torch.inference_mode()
    def judge(
        self, boards: NDArray[np.int8], movers: NDArray[np.int64], image: NDArray[np.int64]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Priors and values. It is shown one `image` of the boards, so its quirks average out."""
        device = self.stem.weight.device
        logits, values = self(
            *(torch.from_numpy(each).to(device) for each in (boards[:, image], movers))
        )
        priors = np.empty(boards.shape, np.float32)
        priors[:, image] = logits.softmax(1).cpu().numpy()
        return priors, values.cpu().numpy()
