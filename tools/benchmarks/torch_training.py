"""The papers' losses and updates in plain PyTorch, for the twins of our networks."""

import copy
from typing import NamedTuple

import torch
from ml_collections import ConfigDict
from torch import Tensor
from torch.nn import functional as F

from benchmarks import torch_twins
from sketchgan_jax import config as configs
from sketchgan_jax import heap, runtime

_cross_entropy = F.binary_cross_entropy_with_logits


class Examples(NamedTuple):
    """Pictures [n, c, h, w] and labels [n, attributes]. Only some tasks read depth and face."""

    photo: Tensor
    sketch: Tensor
    labels: Tensor
    depth: Tensor | None = None
    face: Tensor | None = None


class Trainer:
    """Eager float32; or tuned.

    Tuned has a fused Adam, bfloat16 with channels_last where the hardware has it, torch.compile
    on a GPU, and on a CPU the heap that our own training has.
    """

    def __init__(self, config: ConfigDict, device: str, is_tuned: bool) -> None:
        torch.backends.cudnn.benchmark = True
        if is_tuned and device == "cpu":
            heap.keep_freed_memory(is_training=True)
        self.config, self.device, self.steps = config, device, 0
        self.is_rounded = is_tuned and (device == "cuda" or runtime.cpu_has_bfloat16())
        self.layout = torch.channels_last if self.is_rounded else torch.contiguous_format
        self.twins = torch.nn.ModuleDict(torch_twins.networks(config))
        self.twins.to(device, memory_format=self.layout)
        self.average = copy.deepcopy(self.twins["model"]).requires_grad_(False)
        train, parameters = config.train, self.twins.parameters()
        if train.optimizer == "rmsprop":
            self.optimizer = torch.optim.RMSprop(parameters, train.learning_rate)
        else:
            self.optimizer = torch.optim.Adam(
                parameters, train.learning_rate, train.betas, fused=is_tuned
            )
        self.loss = self._volume_loss if config.task == "paper_vrn" else self._contest_loss
        if is_tuned and device == "cuda":
            self.loss = torch.compile(self.loss)

    def noise(self) -> Examples:
        """A batch to time steps on."""
        count, size = self.config.train.batch_size, self.config.image_size
        photo, sketch, depth, face = (
            torch.rand(count, channels, size, size, device=self.device).to(
                memory_format=self.layout
            )
            for channels in (3, 1, 1, 1)
        )
        attributes = len(configs.names(self.config.data.attributes))
        labels = torch.rand(count, attributes, device=self.device).round()
        return Examples(photo, sketch, labels, depth, face)

    def step(self, batch: Examples) -> None:
        """One whole update, with our moving average. Unlike ours, it does no augmentation."""
        self.optimizer.zero_grad()
        with torch.autocast(self.device, torch.bfloat16, self.is_rounded):
            total = self.loss(batch)
        total.backward()
        self.optimizer.step()
        pull = max(1 - self.config.train.ema, 15 / (15 + self.steps))
        self.steps += 1
        with torch.no_grad():
            latest = list(self.twins["model"].parameters())
            torch._foreach_lerp_(list(self.average.parameters()), latest, pull)

    def _volume_loss(self, batch: Examples) -> Tensor:
        slices = torch.arange(self.config.model.slices, device=self.device)[:, None, None]
        volume = batch.face * torch.sigmoid((batch.depth * len(slices) - slices) / 0.6)
        return _cross_entropy(self.twins["model"](batch.photo), volume)

    def _contest_loss(self, batch: Examples) -> Tensor:
        photo, sketch, labels, depth, face = batch
        model, critic = self.twins["model"], self.twins["critic"]
        weights, wanted = self.config.loss, labels.flip(0)
        output = model(sketch, 2 * labels - 1)
        fake = model(sketch, 2 * wanted - 1) if labels.numel() else output[:, :3]
        on_real, on_fake = critic(photo, sketch), critic(fake.detach(), sketch)
        held = {name: p.detach() for name, p in critic.named_parameters()}
        fooled = torch.func.functional_call(critic, held, (fake, sketch))
        loss = sum(F.softplus(s[:, 0]).mean() for s in (-on_real, on_fake, -fooled))
        loss += weights.l1 * F.l1_loss(output[:, :3], photo)
        if labels.numel():
            loss += _cross_entropy(on_real[:, 1:], labels)
            loss += weights.attributes * _cross_entropy(fooled[:, 1:], wanted)
        if self.config.model.depth:
            error = output[:, 3:4] - depth
            slopes = sum(error.diff(dim=axis).abs().mean() for axis in (2, 3))
            mask = _cross_entropy(4 * output[:, 4:], face)
            loss += weights.depth * ((error.abs() * face).mean() + 8 * slopes + mask)
        return loss
