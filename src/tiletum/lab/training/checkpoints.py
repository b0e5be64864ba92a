"""A training run's folder: its settings, the learner, the recent games and the latest weights."""

import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from tiletum.bots.network_file import FORMAT, NetworkFile
from tiletum.formats.files import replace
from tiletum.lab.training.selfplay import Experience
from tiletum.text import TiletumError, msg


class CheckpointError(TiletumError):
    """A folder from which training cannot go on."""


class Checkpoints:
    def __init__(self, folder: Path, settings: Mapping[str, object]) -> None:
        self.folder = folder
        self.weights = folder / "weights.npz"
        self.settings = json.dumps({**settings, "format": FORMAT}, sort_keys=True)
        self.done = 0  # generations
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "learner.npz").exists():
            saved = self._read("learner")
            if str(saved.get("settings")) != self.settings:
                raise CheckpointError(
                    msg(
                        "{folder} holds a run with other settings: {settings}. Use those, or another folder.",
                        folder=folder,
                        settings=saved.get("settings"),
                    )
                )
            self.done = int(saved["done"])

    def learner(self) -> list[Any]:
        saved = self._read("learner")
        return [saved[f"arr_{place}"] for place in range(len(saved) - 2)]

    def games(self, generation: int) -> Experience:
        return Experience(**self._read(f"games-{generation}"))

    def add(self, games: Experience, learner: list[Any], weights: NetworkFile, keep: int) -> None:
        """The learner is written last, so a run that is stopped half-way repeats this generation."""
        self._write(f"games-{self.done}", **vars(games))
        replace(self.weights, weights.to_bytes())
        self._write("learner", *learner, settings=self.settings, done=self.done + 1)
        (self.folder / f"games-{self.done - keep}.npz").unlink(missing_ok=True)
        self.done += 1

    def _read(self, name: str) -> dict[str, Any]:
        path = self.folder / f"{name}.npz"
        try:
            with np.load(path, allow_pickle=False) as file:
                return dict(file)
        except (OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
            raise CheckpointError(
                msg("The checkpoint {path} is missing or damaged. Train in another folder.", path=path)
            ) from error

    def _write(self, name: str, *arrays: Any, **named: Any) -> None:
        file = io.BytesIO()
        np.savez_compressed(file, *arrays, **named)
        replace(self.folder / f"{name}.npz", file.getvalue())
