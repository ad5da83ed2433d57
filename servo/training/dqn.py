"""Deep Q-learning with a replay buffer and a target network.

Algorithm 1 and equations 8 to 11 of "Deep Reinforcement Learning-Based Uncalibrated Visual Servoing Control of
Manipulators with FOV Constraints". The learner sees only the transitions it makes, never the world's tables.
"""

import copy
import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch

from servo.guards.world import QNetwork, TrainingWorld


@dataclass(frozen=True)
class Recipe:
    hidden: tuple[int, ...]
    updates: int
    learning_rate: float = 3e-3
    final_learning_rate: float = 1e-6
    exploration: float = 0.8  # high, because every action's value is wanted in every state
    buffer: int = 50000
    batch: int = 256
    agents: int = 32  # episodes run side by side, each making one move an update
    episode_length: int = 2
    target_every: int = 100
    episodes: float = math.inf  # stop after this many, if the updates last


def train(world: TrainingWorld, recipe: Recipe, seed: int) -> tuple[QNetwork, np.ndarray]:
    """The trained network, and the summed reward of each episode in the order they ended."""
    torch.set_num_threads(1)  # the layers are tiny, and one thread adds in one order
    rng, (states, actions) = np.random.default_rng(seed), world.reward.shape
    shown = torch.tensor(world.observations, dtype=torch.float32)
    online = _network((shown.shape[1], *recipe.hidden, actions), seed)
    target = copy.deepcopy(online)
    optimiser = torch.optim.Adam(online.parameters(), recipe.learning_rate, fused=True)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, recipe.updates, recipe.final_learning_rate)

    replay, stored = np.zeros((recipe.buffer, 5)), 0  # state, action, reward, next state, whether the episode ended
    state, age, earned = rng.integers(states, size=recipe.agents), np.zeros(recipe.agents), np.zeros(recipe.agents)
    returns: list[float] = []
    for update in range(recipe.updates):
        with torch.no_grad():
            greedy = online(shown[state]).argmax(1).numpy()
        explores = rng.random(recipe.agents) < recipe.exploration
        action = np.where(explores, rng.integers(actions, size=recipe.agents), greedy)
        reward, after, ended = (table[state, action] for table in (world.reward, world.successor, world.ends))
        replay[(stored + np.arange(recipe.agents)) % recipe.buffer] = np.c_[state, action, reward, after, ended]
        stored, age, earned = stored + recipe.agents, age + 1, earned + reward
        over = ended | (age >= recipe.episode_length)
        returns.extend(earned[over])
        state = np.where(over, rng.integers(states, size=recipe.agents), after)
        age[over] = earned[over] = 0

        batch = torch.tensor(replay[rng.integers(min(stored, recipe.buffer), size=recipe.batch)], dtype=torch.float32)
        before, did, got, reached, done = batch.T
        with torch.no_grad():
            wanted = got + world.discount * (1 - done) * target(shown[reached.long()]).amax(1)
        valued = online(shown[before.long()]).gather(1, did.long()[:, None])[:, 0]
        optimiser.zero_grad()
        torch.nn.functional.mse_loss(valued, wanted).backward()
        optimiser.step()
        schedule.step()
        if update % recipe.target_every == 0:
            target.load_state_dict(online.state_dict())
        if len(returns) >= recipe.episodes:
            break

    layers = tuple((layer.weight.detach().numpy().T, layer.bias.detach().numpy()) for layer in online[::2])
    return QNetwork(layers), np.array(returns)


def _network(widths: tuple[int, ...], seed: int) -> torch.nn.Sequential:
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        layers = [part for pair in pairwise(widths) for part in (torch.nn.Linear(*pair), torch.nn.ReLU())]
    return torch.nn.Sequential(*layers[:-1])
