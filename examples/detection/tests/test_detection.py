from pathlib import Path

import numpy as np
import pytest

import opmill as om

detection = om.load(Path(__file__).parent.parent / "detection.yaml")


def some_boxes(count, seed=0):
    corner, extent = np.random.default_rng(seed).uniform(1, [[[200]], [[40]]], (2, count, 2))
    return np.hstack([corner, corner + extent])


def reference_iou(first, second):
    a, b = first[:, None], second[None]
    sides = np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])
    shared = sides.clip(0).prod(-1)
    return shared / (sum((x[..., 2:] - x[..., :2]).prod(-1) for x in (a, b)) - shared)


def reference_nms(boxes, scores, threshold):
    iou, kept = reference_iou(boxes, boxes), []
    for i in np.argsort(-scores, kind="stable"):
        if not (iou[i, kept] > threshold).any():
            kept.append(i)
    return kept


@pytest.mark.parametrize(("n", "m"), [(0, 0), (0, 3), (3, 0), (1, 1), (301, 203)])
def test_box_iou(n, m):
    first, second = some_boxes(n), some_boxes(m, seed=1)
    expected = reference_iou(first, second)
    np.testing.assert_allclose(detection.box_iou(first, second), expected, strict=True)


def test_boxes_with_no_area_do_not_overlap():
    assert detection.box_iou(np.ones((1, 4)), np.ones((1, 4))).tolist() == [[0]]


@pytest.mark.parametrize("threshold", [0, 0.3, 1])
@pytest.mark.parametrize("count", [0, 1, 500])
def test_nms(count, threshold):
    boxes, scores = some_boxes(count), np.random.default_rng(2).random(count).round(2)
    kept = detection.nms(boxes, scores, threshold)
    assert kept.dtype == np.int64
    assert kept.tolist() == reference_nms(boxes, scores, threshold)


def test_boxes_need_four_coordinates():
    with pytest.raises(om.ShapeError, match="boxes"):
        detection.nms(np.zeros((5, 3)), np.zeros(5), 0.5)
