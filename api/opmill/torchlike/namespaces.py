"""Where PyTorch keeps the ops that opmill has in one flat namespace."""

from typing import Final

# `torch` has none of these, or has a function of the name with other parameters.
_ONLY_FUNCTIONAL: Final = """
    adaptive_avg_pool2d adaptive_avg_pool3d adaptive_max_pool1d adaptive_max_pool2d
    adaptive_max_pool3d alpha_dropout avg_pool2d avg_pool3d batch_norm binary_cross_entropy
    binary_cross_entropy_with_logits cosine_embedding_loss cross_entropy ctc_loss dropout dropout2d
    dropout3d elu embedding embedding_bag feature_alpha_dropout fold gaussian_nll_loss gelu glu
    grid_sample gumbel_softmax hardsigmoid hardswish hardtanh hinge_embedding_loss huber_loss
    instance_norm interpolate kl_div l1_loss leaky_relu linear local_response_norm logsigmoid
    margin_ranking_loss max_unpool1d max_unpool2d max_unpool3d mish mse_loss multi_margin_loss
    multilabel_margin_loss multilabel_soft_margin_loss nll_loss normalize one_hot pad
    poisson_nll_loss relu6 scaled_dot_product_attention silu smooth_l1_loss soft_margin_loss softmin
    softplus softshrink softsign tanhshrink triplet_margin_loss unfold
"""
# `torch` has the same function.
_ALSO_FUNCTIONAL: Final = """
    adaptive_avg_pool1d avg_pool1d bilinear celu channel_shuffle conv1d conv2d conv3d
    conv_transpose1d conv_transpose2d conv_transpose3d cosine_similarity group_norm hardshrink
    layer_norm log_softmax max_pool1d max_pool2d max_pool3d pairwise_distance pdist pixel_shuffle
    pixel_unshuffle prelu relu rms_norm rrelu selu sigmoid softmax tanh threshold
"""

ONLY_FUNCTIONAL: Final = frozenset(_ONLY_FUNCTIONAL.split())
FUNCTIONAL: Final = ONLY_FUNCTIONAL.union(_ALSO_FUNCTIONAL.split())
