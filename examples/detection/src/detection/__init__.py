"""Box overlaps and non-maximum suppression. opmill builds `_ops` from detection.yaml."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._ops import box_iou, nms

__all__ = ["box_iou", "from_xywh", "nms"]


def from_xywh(boxes: ArrayLike) -> NDArray[np.generic]:
    """Rows of (x1, y1, x2, y2), from rows of a corner, a width and a height."""
    corner, extent = np.split(np.asarray(boxes), 2, axis=-1)
    return np.concatenate([corner, corner + extent], axis=-1)
