"""The layers that are a product with a weight, or a look-up in one."""

from __future__ import annotations

from typing import Any

from opmill.torchlike.nn import init
from opmill.torchlike.nn.module import Module
from opmill.torchlike.nn.parameter import Parameter, parameter
from opmill.untyped import ops


class Identity(Module):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__()

    def forward(self, input: Any) -> Any:
        return input


class Affine(Module):
    """A weight and, if it is wanted, a bias."""

    def __init__(self, shape: tuple[int, ...], outputs: int, bias: bool, **kind: Any) -> None:
        super().__init__()
        self.weight = parameter(*shape, **kind)
        self.register_parameter("bias", parameter(outputs, **kind) if bias else None)

    def reset_parameters(self) -> None:
        fan_in, _ = init._calculate_fan_in_and_fan_out(self.weight)
        init._uniform_by_fan(fan_in, self.weight, self.bias)


class Linear(Affine):
    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        shape = out_features, in_features
        super().__init__(shape, out_features, bias, device=device, dtype=dtype)
        self.out_features, self.in_features = shape
        self.reset_parameters()

    def forward(self, input: Any) -> Any:
        return ops.linear(input, self.weight, self.bias)

    def extra_repr(self) -> str:
        sizes = f"in_features={self.in_features}, out_features={self.out_features}"
        return f"{sizes}, bias={self.bias is not None}"


class Bilinear(Affine):
    def __init__(
        self,
        in1_features: int,
        in2_features: int,
        out_features: int,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        shape = out_features, in1_features, in2_features
        super().__init__(shape, out_features, bias, device=device, dtype=dtype)
        self.out_features, self.in1_features, self.in2_features = shape
        self.reset_parameters()

    def reset_parameters(self) -> None:
        if self.in1_features <= 0:
            raise ValueError(f"in1_features is {self.in1_features}, but must be positive")
        init._uniform_by_fan(self.in1_features, self.weight, self.bias)

    def forward(self, input1: Any, input2: Any) -> Any:
        return ops.bilinear(input1, input2, self.weight, self.bias)

    def extra_repr(self) -> str:
        sizes = f"in1_features={self.in1_features}, in2_features={self.in2_features}"
        return f"{sizes}, out_features={self.out_features}, bias={self.bias is not None}"


class Embedding(Module):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        padding_idx: int | None = None,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        sparse: bool = False,
        _weight: Any = None,
        _freeze: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        self.num_embeddings, self.embedding_dim = shape = num_embeddings, embedding_dim
        if padding_idx is not None and not -num_embeddings <= padding_idx < num_embeddings:
            raise ValueError(f"padding_idx is {padding_idx}, but there are {num_embeddings} rows")
        self.padding_idx = None if padding_idx is None else padding_idx % num_embeddings
        self.max_norm, self.norm_type = max_norm, norm_type
        self.scale_grad_by_freq, self.sparse = scale_grad_by_freq, sparse
        if _weight is None:
            self.weight = parameter(*shape, device=device, dtype=dtype).requires_grad_(not _freeze)
            self.reset_parameters()
        elif _weight.shape != shape:
            raise ValueError(f"the weight has shape {_weight.shape}, but must have {shape}")
        else:
            self.weight = Parameter(_weight, not _freeze)

    def reset_parameters(self) -> None:
        init.normal_(self.weight)
        if self.padding_idx is not None:
            self.weight.detach()[self.padding_idx] = 0

    @classmethod
    def from_pretrained(
        cls, embeddings: Any, freeze: bool = True, *args: Any, **kwargs: Any
    ) -> Any:
        if embeddings.ndim != 2:
            raise ValueError(f"embeddings has shape {embeddings.shape}, but must be a matrix")
        rows, columns = embeddings.shape
        layer = cls(rows, columns, *args, **kwargs | {"_weight": embeddings})
        return layer.requires_grad_(not freeze)

    def _options(self) -> dict[str, Any]:
        names = "padding_idx", "max_norm", "norm_type", "scale_grad_by_freq", "sparse"
        return {name: getattr(self, name) for name in names}

    def forward(self, input: Any) -> Any:
        return ops.embedding(input, self.weight, **self._options())

    def extra_repr(self) -> str:
        changed = [
            f", {name}={value}"
            for name, value in self._options().items()
            if value is not None and value is not False and (name, value) != ("norm_type", 2)
        ]
        return f"{self.num_embeddings}, {self.embedding_dim}{''.join(changed)}"


class EmbeddingBag(Embedding):
    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        mode: str = "mean",
        sparse: bool = False,
        _weight: Any = None,
        include_last_offset: bool = False,
        padding_idx: int | None = None,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        options = padding_idx, max_norm, norm_type, scale_grad_by_freq, sparse
        super().__init__(num_embeddings, embedding_dim, *options, _weight, False, device, dtype)
        self.mode, self.include_last_offset = mode, include_last_offset

    def forward(self, input: Any, offsets: Any = None, per_sample_weights: Any = None) -> Any:
        return ops.embedding_bag(
            input,
            self.weight,
            offsets,
            mode=self.mode,
            per_sample_weights=per_sample_weights,
            include_last_offset=self.include_last_offset,
            **self._options(),
        )

    def extra_repr(self) -> str:
        return f"{super().extra_repr()}, mode={self.mode!r}"
