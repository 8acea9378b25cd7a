"""Losses and distances."""

from __future__ import annotations

import numbers
from typing import Any

from opmill.torchlike.nn.stateless import Stateless


class _Loss(Stateless, options="size_average reduce reduction", size_average=None, reduce=None):
    def _settle(self, options: dict[str, Any]) -> dict[str, Any]:
        """`size_average` and `reduce` are the older way to say `reduction`."""
        averages, reduces = options.pop("size_average", None), options.pop("reduce", None)
        if averages is not None or reduces is not None:
            total = "mean" if averages is None or averages else "sum"
            options["reduction"] = total if reduces is None or reduces else "none"
        for name in ("weight", "pos_weight"):
            if name in options:
                self.register_buffer(name, options[name])
        return options

    def extra_repr(self) -> str:
        return ""


class L1Loss(_Loss, op="l1_loss"): ...


class MSELoss(_Loss, op="mse_loss"): ...


class SoftMarginLoss(_Loss, op="soft_margin_loss"): ...


class MultiLabelMarginLoss(_Loss, op="multilabel_margin_loss"): ...


class SmoothL1Loss(_Loss, op="smooth_l1_loss", options="size_average reduce reduction beta"): ...


class HuberLoss(_Loss, op="huber_loss", options="reduction delta"):
    def _settle(self, options: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(options["delta"], numbers.Real):
            raise TypeError(f"delta must be a number, not {options['delta']!r}")
        return options


class KLDivLoss(_Loss, op="kl_div", options="size_average reduce reduction log_target"): ...


class BCELoss(_Loss, op="binary_cross_entropy", options="weight size_average reduce reduction"): ...


class BCEWithLogitsLoss(
    _Loss,
    op="binary_cross_entropy_with_logits",
    options="weight size_average reduce reduction pos_weight",
): ...


class NLLLoss(
    _Loss, op="nll_loss", options="weight size_average ignore_index reduce reduction"
): ...


class CrossEntropyLoss(
    _Loss,
    op="cross_entropy",
    options="weight size_average ignore_index reduce reduction label_smoothing",
): ...


class PoissonNLLLoss(
    _Loss, op="poisson_nll_loss", options="log_input full size_average eps reduce reduction"
): ...


class GaussianNLLLoss(_Loss, op="gaussian_nll_loss", options="full eps reduction"): ...


class HingeEmbeddingLoss(
    _Loss, op="hinge_embedding_loss", options="margin size_average reduce reduction"
): ...


class CosineEmbeddingLoss(
    _Loss, op="cosine_embedding_loss", options="margin size_average reduce reduction"
): ...


class MarginRankingLoss(
    _Loss, op="margin_ranking_loss", options="margin size_average reduce reduction"
): ...


class MultiMarginLoss(
    _Loss, op="multi_margin_loss", options="p margin weight size_average reduce reduction"
): ...


class MultiLabelSoftMarginLoss(
    _Loss, op="multilabel_soft_margin_loss", options="weight size_average reduce reduction"
): ...


class TripletMarginLoss(
    _Loss, op="triplet_margin_loss", options="margin p eps swap size_average reduce reduction"
): ...


class CTCLoss(
    _Loss,
    op="ctc_loss",
    options="blank reduction zero_infinity",
    blank=0,
    reduction="mean",
    zero_infinity=False,
): ...


class CosineSimilarity(_Loss, op="cosine_similarity", options="dim eps"): ...


class PairwiseDistance(_Loss, op="pairwise_distance", options="p eps keepdim"): ...
