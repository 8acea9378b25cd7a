# Shapes of losses.

- define: class_loss_shape(scores, target, weight)
  doc: |
    The shape of scores without their axis of classes: axis 1, or the only one.

    `weight` has one element for each class. `target` has one for each item, or for each score.
  require:
    - scores.ndim > 0: "{scores} is 0-dim, but must be (classes) or (batch, classes, *)"
  expression: |
    axis = int(scores.ndim > 1)
    items = scores.shape[:axis] + scores.shape[axis + 1:]
    _ = check_shape(scores.shape[axis:axis + 1], weight)
    items if target.shape == scores.shape or not axis and target.shape == (1,) else check_shape(items, target)
