# Generated from native_functions.yaml by templates/ops.py.j2. Do not edit.
# ruff: noqa: F401, RUF100
"""Each op's wrapper. It hands its arguments to the runtime's C call path."""

from __future__ import annotations

from builtins import tuple as om_list
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from opmill_runtime.arguments import gathered as om_gathered
from opmill_runtime.functions import calling as om_calling, choosing as om_choosing
from opmill_runtime.library import Library as om_Library
from opmill_runtime.outputs import in_place as om_in_place
from opmill_runtime.overloads import chooser as om_chooser
from opmill_runtime.typing import Array, ArrayLike, Arrays, DTypeLike, Floats, Int, Ints, Scalar

from . import _composites, _plans


def om_gradients() -> dict[str, Any]:
    from ._gradients import om_table

    return om_table


om_library = om_Library(__file__, "432b9f55114f", om_gradients)


class om__glu_backward_result(NamedTuple):
    first: Array
    second: Array


om__glu_backward_result.__name__ = "_glu_backward"  # what `repr` shows


class om__prod_nonzero_result(NamedTuple):
    rest: Array
    scale: Array
    zeros: Array


om__prod_nonzero_result.__name__ = "_prod_nonzero"  # what `repr` shows


class om__compensated_mean_result(NamedTuple):
    centre: Array
    drift: Array


om__compensated_mean_result.__name__ = "_compensated_mean"  # what `repr` shows


class om__scaled_norm_result(NamedTuple):
    length: Array
    shrink: Array


om__scaled_norm_result.__name__ = "_scaled_norm"  # what `repr` shows


class om__scaled_norm_p_result(NamedTuple):
    length: Array
    shrink: Array


om__scaled_norm_p_result.__name__ = "_scaled_norm_p"  # what `repr` shows


class om__quantile_indices_result(NamedTuple):
    below: Array
    above: Array
    share: Array


om__quantile_indices_result.__name__ = "_quantile_indices"  # what `repr` shows


class om__unique_result(NamedTuple):
    values: Array
    inverse: Array
    counts: Array


om__unique_result.__name__ = "_unique"  # what `repr` shows


class om__batch_norm_training_backward_result(NamedTuple):
    grad_input: Array
    grad_weight: Array
    grad_bias: Array


om__batch_norm_training_backward_result.__name__ = "_batch_norm_training_backward"  # what `repr` shows


class om__layer_norm_backward_result(NamedTuple):
    grad_input: Array
    grad_weight: Array
    grad_bias: Array


om__layer_norm_backward_result.__name__ = "_layer_norm_backward"  # what `repr` shows


class om__norm_double_backward_result(NamedTuple):
    grad_cotangent: Array
    grad_input: Array
    grad_weight: Array


om__norm_double_backward_result.__name__ = "_norm_double_backward"  # what `repr` shows


class om__log_partition_result(NamedTuple):
    top: Array
    rest: Array


om__log_partition_result.__name__ = "_log_partition"  # what `repr` shows


class om__scaled_pairwise_distance_result(NamedTuple):
    length: Array
    shrink: Array


om__scaled_pairwise_distance_result.__name__ = "_scaled_pairwise_distance"  # what `repr` shows


class om__distance_sums_backward_result(NamedTuple):
    grad_x1: Array
    grad_x2: Array
    grad_distances: Array


om__distance_sums_backward_result.__name__ = "_distance_sums_backward"  # what `repr` shows


class om__grid_sampler_backward_result(NamedTuple):
    grad_input: Array
    grad_grid: Array


om__grid_sampler_backward_result.__name__ = "_grid_sampler_backward"  # what `repr` shows


class om__max_pool_with_indices_result(NamedTuple):
    values: Array
    indices: Array


om__max_pool_with_indices_result.__name__ = "_max_pool_with_indices"  # what `repr` shows


class om__offset2bag_result(NamedTuple):
    bag: Array
    share: Array


om__offset2bag_result.__name__ = "_offset2bag"  # what `repr` shows


class om__scaled_dot_product_attention_result(NamedTuple):
    output: Array
    statistics: Array


om__scaled_dot_product_attention_result.__name__ = "_scaled_dot_product_attention"  # what `repr` shows


class om__scaled_dot_product_attention_backward_result(NamedTuple):
    grad_query: Array
    grad_key: Array
    grad_value: Array
    grad_mask: Array


om__scaled_dot_product_attention_backward_result.__name__ = "_scaled_dot_product_attention_backward"  # what `repr` shows


class om_aminmax_result(NamedTuple):
    min: Array
    max: Array


om_aminmax_result.__name__ = "aminmax"  # what `repr` shows


class om_max__dim_result(NamedTuple):
    values: Array
    indices: Array


om_max__dim_result.__name__ = "max"  # what `repr` shows


class om_min__dim_result(NamedTuple):
    values: Array
    indices: Array


om_min__dim_result.__name__ = "min"  # what `repr` shows


class om_var_mean_result(NamedTuple):
    var: Array
    mean: Array


om_var_mean_result.__name__ = "var_mean"  # what `repr` shows


class om_std_mean_result(NamedTuple):
    std: Array
    mean: Array


om_std_mean_result.__name__ = "std_mean"  # what `repr` shows


class om_cummax_result(NamedTuple):
    values: Array
    indices: Array


om_cummax_result.__name__ = "cummax"  # what `repr` shows


class om_cummin_result(NamedTuple):
    values: Array
    indices: Array


om_cummin_result.__name__ = "cummin"  # what `repr` shows


class om_sort_result(NamedTuple):
    values: Array
    indices: Array


om_sort_result.__name__ = "sort"  # what `repr` shows


class om_topk_result(NamedTuple):
    values: Array
    indices: Array


om_topk_result.__name__ = "topk"  # what `repr` shows


class om_kthvalue_result(NamedTuple):
    values: Array
    indices: Array


om_kthvalue_result.__name__ = "kthvalue"  # what `repr` shows


class om_median__dim_result(NamedTuple):
    values: Array
    indices: Array


om_median__dim_result.__name__ = "median"  # what `repr` shows


class om_nanmedian__dim_result(NamedTuple):
    values: Array
    indices: Array


om_nanmedian__dim_result.__name__ = "nanmedian"  # what `repr` shows


class om_mode_result(NamedTuple):
    values: Array
    indices: Array


om_mode_result.__name__ = "mode"  # what `repr` shows


class om_unique__inverse_result(NamedTuple):
    values: Array
    inverse_indices: Array


om_unique__inverse_result.__name__ = "unique"  # what `repr` shows


class om_unique__counts_result(NamedTuple):
    values: Array
    counts: Array


om_unique__counts_result.__name__ = "unique"  # what `repr` shows


class om_unique__both_result(NamedTuple):
    values: Array
    inverse_indices: Array
    counts: Array


om_unique__both_result.__name__ = "unique"  # what `repr` shows


class om_unique_consecutive__inverse_result(NamedTuple):
    values: Array
    inverse_indices: Array


om_unique_consecutive__inverse_result.__name__ = "unique_consecutive"  # what `repr` shows


class om_unique_consecutive__counts_result(NamedTuple):
    values: Array
    counts: Array


om_unique_consecutive__counts_result.__name__ = "unique_consecutive"  # what `repr` shows


class om_unique_consecutive__both_result(NamedTuple):
    values: Array
    inverse_indices: Array
    counts: Array


om_unique_consecutive__both_result.__name__ = "unique_consecutive"  # what `repr` shows


class om_histogram__count_result(NamedTuple):
    hist: Array
    bin_edges: Array


om_histogram__count_result.__name__ = "histogram"  # what `repr` shows


class om_histogram__edges_result(NamedTuple):
    hist: Array
    bin_edges: Array


om_histogram__edges_result.__name__ = "histogram"  # what `repr` shows


class om_max_pool1d__indices_result(NamedTuple):
    values: Array
    indices: Array


om_max_pool1d__indices_result.__name__ = "max_pool1d"  # what `repr` shows


class om_max_pool2d__indices_result(NamedTuple):
    values: Array
    indices: Array


om_max_pool2d__indices_result.__name__ = "max_pool2d"  # what `repr` shows


class om_max_pool3d__indices_result(NamedTuple):
    values: Array
    indices: Array


om_max_pool3d__indices_result.__name__ = "max_pool3d"  # what `repr` shows


class om_adaptive_max_pool2d__indices_result(NamedTuple):
    values: Array
    indices: Array


om_adaptive_max_pool2d__indices_result.__name__ = "adaptive_max_pool2d"  # what `repr` shows

om__logit_backward_call = om_library.bind(
    _plans._logit_backward, 'cotangent input eps out', 'ttpo', 'pointwise'
)
om__sinc_backward_call = om_library.bind(
    _plans._sinc_backward, 'cotangent input out', 'tto', 'pointwise'
)
om__logaddexp_backward_call = om_library.bind(
    _plans._logaddexp_backward, 'cotangent input other out', 'ttto', 'pointwise'
)
om__gelu_backward_call = om_library.bind(
    _plans._gelu_backward, 'cotangent input approximate out', 'ttko', 'pointwise'
)
om__glu_call = om_library.bind(_plans._glu, 'input gate out', 'tto', 'pointwise')
om__glu_backward_call = om_library.bind(
    _plans._glu_backward, 'cotangent input gate out', 'ttto', 'pointwise',
    results=om__glu_backward_result
)
om__prelu_call = om_library.bind(_plans._prelu, 'input weight out', 'tto', 'pointwise')
om__silu_backward_call = om_library.bind(
    _plans._silu_backward, 'cotangent input out', 'tto', 'pointwise'
)
om__softsign_backward_call = om_library.bind(
    _plans._softsign_backward, 'cotangent input out', 'tto', 'pointwise'
)
om__tanhshrink_backward_call = om_library.bind(
    _plans._tanhshrink_backward, 'cotangent input out', 'tto', 'pointwise'
)
om__chunked_sum_call = om_library.bind(
    _plans._chunked_sum, 'input dim keepdim skips_nan averages out', 'tkkkko', 'reduce'
)
om__prod_nonzero_call = om_library.bind(
    _plans._prod_nonzero, 'input dim out', 'tko', 'reduce', results=om__prod_nonzero_result
)
om__prod_of_others_call = om_library.bind(
    _plans._prod_of_others, 'input cotangent rest scale zeros out', 'ttttto', 'pointwise'
)
om__prod_backward_call = om_library.bind(
    _plans._prod_backward, 'input cotangent rest scale zeros dim out', 'tttttko', 'composite',
    body=_composites._prod_backward
)
om__sum_exp_call = om_library.bind(_plans._sum_exp, 'input total dim out', 'ttko', 'reduce')
om__logsumexp_backward_call = om_library.bind(
    _plans._logsumexp_backward, 'input total cotangent out', 'ttto', 'pointwise'
)
om__evenly_distribute_backward_call = om_library.bind(
    _plans._evenly_distribute_backward, 'input value cotangent dim out', 'tttko', 'composite',
    body=_composites._evenly_distribute_backward
)
om__count_ties_call = om_library.bind(_plans._count_ties, 'input value dim out', 'ttko', 'reduce')
om__div_no_nan_call = om_library.bind(
    _plans._div_no_nan, 'cotangent divisor dtype out', 'ttko', 'pointwise'
)
om__where_equal_call = om_library.bind(
    _plans._where_equal, 'input value share out', 'ttto', 'pointwise'
)
om__value_selecting_backward_call = om_library.bind(
    _plans._value_selecting_backward, 'grad_picked indices dim n out', 'ttkko', 'kernel'
)
om__all_equal_call = om_library.bind(_plans._all_equal, 'input other out', 'cco', 'reduce')
om__compensated_mean_call = om_library.bind(
    _plans._compensated_mean, 'input dim out', 'tko', 'reduce', results=om__compensated_mean_result
)
om__var_backward_call = om_library.bind(
    _plans._var_backward, 'input centre drift cotangent deviation degrees_of_freedom out',
    'tttttpo', 'pointwise'
)
om__norm_2_call = om_library.bind(_plans._norm_2, 'input dim keepdim dtype out', 'tkkko', 'reduce')
om__norm_1_call = om_library.bind(
    _plans._norm_1, 'input counts dim keepdim dtype out', 'tkkkko', 'reduce'
)
om__norm_inf_call = om_library.bind(
    _plans._norm_inf, 'input least dim keepdim dtype out', 'tkkkko', 'reduce'
)
om__norm_p_call = om_library.bind(
    _plans._norm_p, 'input p dim keepdim dtype out', 'tpkkko', 'reduce'
)
om__scaled_norm_call = om_library.bind(
    _plans._scaled_norm, 'input squares dim dtype out', 'tkkko', 'reduce',
    results=om__scaled_norm_result
)
om__scaled_norm_p_call = om_library.bind(
    _plans._scaled_norm_p, 'input p dim out', 'tpko', 'reduce', results=om__scaled_norm_p_result
)
om__norm_backward_call = om_library.bind(
    _plans._norm_backward, 'input shrink length cotangent p out', 'ttttko', 'pointwise'
)
om__norm_nuclear_call = om_library.bind(
    _plans._norm_nuclear, 'input dim keepdim dtype rows out', 'tkkkko', 'kernel'
)
om__polar_factor_call = om_library.bind(
    _plans._polar_factor, 'input dim rows out', 'tkko', 'kernel'
)
om__solve_sylvester_call = om_library.bind(
    _plans._solve_sylvester, 'matrix given out', 'tto', 'kernel'
)
om__polar_factor_backward_call = om_library.bind(
    _plans._polar_factor_backward, 'matrix factor cotangent out', 'atto', 'composite',
    body=_composites._polar_factor_backward
)
om__cumsum_backward_call = om_library.bind(
    _plans._cumsum_backward, 'input dim out', 'tko', 'kernel'
)
om__logcumsumexp_backward_call = om_library.bind(
    _plans._logcumsumexp_backward, 'cotangent input dim out', 'ttko', 'kernel'
)
om__linear_recurrence_call = om_library.bind(
    _plans._linear_recurrence, 'terms factors dim transposed out', 'ttkko', 'kernel'
)
om__shift_call = om_library.bind(_plans._shift, 'input dim fill back out', 'tkpko', 'kernel')
om__diff_call = om_library.bind(_plans._diff, 'input times dim out', 'tkko', 'kernel')
om__value_selecting_reduction_backward_call = om_library.bind(
    _plans._value_selecting_reduction_backward, 'grad_picked indices dim n has_axis out', 'ttkkko',
    'composite', body=_composites._value_selecting_reduction_backward
)
om__quantile_indices_call = om_library.bind(
    _plans._quantile_indices, 'input order q how out', 'tttko', 'kernel',
    results=om__quantile_indices_result
)
om__quantile_lerp_call = om_library.bind(
    _plans._quantile_lerp, 'low high share out', 'ttto', 'pointwise'
)
om__unique_call = om_library.bind(
    _plans._unique, 'input sorts return_inverse return_counts dim out', 'tkkkko', 'kernel',
    results=om__unique_result
)
om__histc_counts_call = om_library.bind(
    _plans._histc_counts, 'input bins low high out', 'tktto', 'kernel',
    chunks=_composites.om__histc_counts_chunks
)
om__batch_norm_training_call = om_library.bind(
    _plans._batch_norm_training,
    'input running_mean running_var weight bias groups momentum eps out', 'tmmttkppo', 'kernel',
    batch=_composites.om__batch_norm_training_batch,
    batch_values=_composites.om__batch_norm_training_batch_values
)
om__batch_norm_training_backward_call = om_library.bind(
    _plans._batch_norm_training_backward, 'cotangent input weight groups eps out', 'tttkpo',
    'kernel', results=om__batch_norm_training_backward_result,
    batch=_composites.om__batch_norm_training_backward_batch,
    batch_values=_composites.om__batch_norm_training_backward_batch_values
)
om__batch_norm_inference_call = om_library.bind(
    _plans._batch_norm_inference, 'input running_mean running_var weight bias eps out', 'tttttpo',
    'kernel', batch=_composites.om__batch_norm_inference_batch
)
om__layer_norm_backward_call = om_library.bind(
    _plans._layer_norm_backward, 'cotangent input normalized_shape weight eps centred affine out',
    'ttktpkko', 'kernel', results=om__layer_norm_backward_result,
    batch=_composites.om__layer_norm_backward_batch,
    batch_values=_composites.om__layer_norm_backward_batch_values
)
om__norm_double_backward_call = om_library.bind(
    _plans._norm_double_backward, 'cotangent input weight u v w dim eps centred out', 'ttttttkpko',
    'composite', results=om__norm_double_backward_result, body=_composites._norm_double_backward
)
om__div_by_norm_call = om_library.bind(
    _plans._div_by_norm, 'input length shrink eps out', 'tttpo', 'pointwise'
)
om__mul_or_zero_call = om_library.bind(_plans._mul_or_zero, 'input other out', 'tto', 'pointwise')
om__mul_exp_call = om_library.bind(_plans._mul_exp, 'input power out', 'tto', 'pointwise')
om__weighted_mean_call = om_library.bind(
    _plans._weighted_mean, 'values weights dim out', 'ttko', 'reduce'
)
om__weighted_deviation_call = om_library.bind(
    _plans._weighted_deviation, 'values weights average out', 'ttto', 'pointwise'
)
om__softmax_backward_call = om_library.bind(
    _plans._softmax_backward, 'result cotangent dim out', 'ttko', 'kernel', dims='dim'
)
om__log_softmax_backward_call = om_library.bind(
    _plans._log_softmax_backward, 'result cotangent dim out', 'ttko', 'kernel', dims='dim'
)
om__huber_call = om_library.bind(
    _plans._huber, 'input target weight delta quadratic slope out', 'tttpppo', 'pointwise'
)
om__huber_sum_call = om_library.bind(
    _plans._huber_sum, 'input target weight delta quadratic slope divisor out', 'tttpppko', 'reduce'
)
om__huber_backward_call = om_library.bind(
    _plans._huber_backward, 'cotangent input target weight delta quadratic slope scale out',
    'ttttppppo', 'pointwise'
)
om__kl_div_call = om_library.bind(
    _plans._kl_div, 'input target log_target out', 'ttko', 'pointwise'
)
om__kl_div_sum_call = om_library.bind(
    _plans._kl_div_sum, 'input target log_target divisor out', 'ttkpo', 'reduce'
)
om__check_probabilities_call = om_library.bind(
    _plans._check_probabilities, 'input target weight out', 'ttto', 'kernel',
    batch=_composites.om__check_probabilities_batch
)
om__binary_cross_entropy_call = om_library.bind(
    _plans._binary_cross_entropy, 'input target weight out', 'ttto', 'pointwise'
)
om__binary_cross_entropy_sum_call = om_library.bind(
    _plans._binary_cross_entropy_sum, 'input target weight divisor out', 'tttpo', 'reduce'
)
om__binary_cross_entropy_backward_call = om_library.bind(
    _plans._binary_cross_entropy_backward, 'input target weight cotangent scale out', 'ttttpo',
    'pointwise'
)
om__binary_cross_entropy_with_logits_call = om_library.bind(
    _plans._binary_cross_entropy_with_logits, 'input target weight pos_weight out', 'tttto',
    'pointwise'
)
om__binary_cross_entropy_with_logits_sum_call = om_library.bind(
    _plans._binary_cross_entropy_with_logits_sum, 'input target weight pos_weight divisor out',
    'ttttpo', 'reduce'
)
om__binary_cross_entropy_with_logits_backward_call = om_library.bind(
    _plans._binary_cross_entropy_with_logits_backward,
    'input target weight pos_weight cotangent scale out', 'tttttpo', 'pointwise'
)
om__log_partition_call = om_library.bind(
    _plans._log_partition, 'input dim out', 'tko', 'reduce', results=om__log_partition_result
)
om__cross_entropy_indices_call = om_library.bind(
    _plans._cross_entropy_indices,
    'input target weight top rest smooth_loss ignore_index reduction smoothing out', 'ttttttpkpo',
    'kernel', batch=_composites.om__cross_entropy_indices_batch,
    batch_values=_composites.om__cross_entropy_indices_batch_values
)
om__cross_entropy_probabilities_call = om_library.bind(
    _plans._cross_entropy_probabilities,
    'input top rest target weight dim keep even divisor dtype out', 'tttttkpppko', 'reduce'
)
om__nll_weights_call = om_library.bind(
    _plans._nll_weights, 'target weight classes ignore_index weighted average dtype out',
    'ttkpkkko', 'kernel', batch=_composites.om__nll_weights_batch,
    batch_values=_composites.om__nll_weights_batch_values
)
om__cross_entropy_backward_call = om_library.bind(
    _plans._cross_entropy_backward, 'probability target classes share dtype out', 'ttttko',
    'pointwise'
)
om__smoothed_cross_entropy_backward_call = om_library.bind(
    _plans._smoothed_cross_entropy_backward,
    'probability target classes share smooth_share weight total_weight dtype out', 'tttttttko',
    'pointwise'
)
om__cross_entropy_weight_backward_call = om_library.bind(
    _plans._cross_entropy_weight_backward,
    'log_probability target share mean_loss keep even dim out', 'ttttppko', 'reduce'
)
om__cross_entropy_shares_call = om_library.bind(
    _plans._cross_entropy_shares, 'cotangent target weight keep even dtype out', 'tttppko',
    'pointwise'
)
om__cross_entropy_probabilities_backward_call = om_library.bind(
    _plans._cross_entropy_probabilities_backward, 'probability share total_share out', 'ttto',
    'pointwise'
)
om__slice_call = om_library.bind(
    _plans._slice, 'input dim start length step', 'akkkk', 'view', aliases=True
)
om__slice_backward_call = om_library.bind(
    _plans._slice_backward, 'src dim size start step out', 'tkkkko', 'kernel', dims='dim'
)
om__diagonal_backward_call = om_library.bind(
    _plans._diagonal_backward, 'src rows columns offset dim1 dim2 out', 'tkkkkko', 'kernel',
    dims='dim1 dim2'
)
om__repeat_backward_call = om_library.bind(
    _plans._repeat_backward, 'input repeats sizes out', 'tkko', 'composite',
    body=_composites._repeat_backward
)
om__unfold_backward_call = om_library.bind(
    _plans._unfold_backward, 'windows dim n step out', 'tkkko', 'kernel'
)
om__broadcast_zeros_call = om_library.bind(
    _plans._broadcast_zeros, 'like shape out', 'tko', 'composite', body=_composites._broadcast_zeros
)
om__index_call = om_library.bind(
    _plans._index, 'input indices dim out', 'tlko', 'kernel', batch=_composites.om__index_batch,
    batch_values=_composites.om__index_batch_values
)
om__index_put_call = om_library.bind(
    _plans._index_put, 'input indices values accumulate dim out', 'tlckko', 'kernel',
    batch=_composites.om__index_put_batch, batch_values=_composites.om__index_put_batch_values
)
om__scatter_backward_call = om_library.bind(
    _plans._scatter_backward, 'grad_out input dim index src reduce out', 'takttko', 'composite',
    body=_composites._scatter_backward
)
om__is_last_occurrence_call = om_library.bind(
    _plans._is_last_occurrence, 'index dim size out', 'akko', 'composite',
    body=_composites._is_last_occurrence
)
om__scatter_reduce_counts_call = om_library.bind(
    _plans._scatter_reduce_counts, 'input dim index src result all_count include_self out',
    'akattkko', 'composite', body=_composites._scatter_reduce_counts
)
om__exclusive_products_call = om_library.bind(
    _plans._exclusive_products, 'input dim index src include_self out', 'tkttko', 'composite',
    body=_composites._exclusive_products
)
om__crop_call = om_library.bind(_plans._crop, 'input like', 'aa', 'view', aliases=True)
om__crop_backward_call = om_library.bind(
    _plans._crop_backward, 'input like out', 'tao', 'composite', body=_composites._crop_backward
)
om__zero_pad_call = om_library.bind(
    _plans._zero_pad, 'input shape out', 'tko', 'kernel', batch=_composites.om__zero_pad_batch,
    batch_values=_composites.om__zero_pad_batch_values
)
om__masked_scatter_backward_call = om_library.bind(
    _plans._masked_scatter_backward, 'input mask size out', 'ttko', 'composite',
    body=_composites._masked_scatter_backward, batch=_composites.om__masked_scatter_backward_batch,
    batch_values=_composites.om__masked_scatter_backward_batch_values
)
om__unravel_index_call = om_library.bind(
    _plans._unravel_index, 'indices shape out', 'tko', 'kernel'
)
om__grid_axis_call = om_library.bind(
    _plans._grid_axis, 'input grid axis', 'akk', 'view', aliases=True
)
om__random_call = om_library.bind(_plans._random, 'key size dtype normal out', 'pkkko', 'kernel')
om__randint_call = om_library.bind(
    _plans._randint, 'key low high size dtype out', 'pppkko', 'kernel'
)
om__randperm_call = om_library.bind(_plans._randperm, 'key n dtype out', 'pkko', 'kernel')
om__dropout_call = om_library.bind(_plans._dropout, 'input key p out', 'tpko', 'kernel')
om__contract_call = om_library.bind(
    _plans._contract, 'left right addend labels shape alpha beta others out', 'tttkkpplo', 'kernel',
    batch=_composites.om__contract_batch, batch_values=_composites.om__contract_batch_values
)
om__dot_call = om_library.bind(_plans._dot, 'input other dim out', 'ttko', 'reduce')
om__einsum_call = om_library.bind(
    _plans._einsum, 'factors labels dtype out', 'lkko', 'composite', body=_composites._einsum
)
om__einsum_view_call = om_library.bind(
    _plans._einsum_view, 'input labels', 'ak', 'view', aliases=True
)
om__cdist_call = om_library.bind(_plans._cdist, 'x1 x2 p out', 'ttko', 'kernel')
om__cdist_backward_call = om_library.bind(
    _plans._cdist_backward, 'x1 x2 distances grad_output p out', 'ttttpo', 'kernel'
)
om__pairwise_distance_call = om_library.bind(
    _plans._pairwise_distance, 'x1 x2 eps dim keepdim out', 'ttpkko', 'reduce'
)
om__scaled_pairwise_distance_call = om_library.bind(
    _plans._scaled_pairwise_distance, 'x1 x2 eps dim out', 'ttpko', 'reduce',
    results=om__scaled_pairwise_distance_result
)
om__pairwise_distance_backward_call = om_library.bind(
    _plans._pairwise_distance_backward, 'x1 x2 eps shrink length grad_output out', 'ttpttto',
    'pointwise'
)
om__reciprocal_norm_call = om_library.bind(
    _plans._reciprocal_norm, 'length shrink eps out', 'ttpo', 'pointwise'
)
om__normalized_dot_call = om_library.bind(
    _plans._normalized_dot, 'input shrink reciprocal other dim out', 'ttttko', 'reduce'
)
om__cosine_similarity_backward_call = om_library.bind(
    _plans._cosine_similarity_backward,
    'own own_shrink own_share other other_shrink other_share scale dtype out', 'tttttttko',
    'pointwise'
)
om__distance_pair_sums_call = om_library.bind(
    _plans._distance_pair_sums, 'x1 x2 distances left right exponent odd out', 'tttttpko', 'kernel'
)
om__distance_row_sums_call = om_library.bind(
    _plans._distance_row_sums, 'x1 x2 distances weights right exponent odd out', 'tttttpko',
    'kernel'
)
om__distance_sums_backward_call = om_library.bind(
    _plans._distance_sums_backward, 'x1 x2 distances weights left right exponent odd out',
    'ttttttpko', 'composite', results=om__distance_sums_backward_result,
    body=_composites._distance_sums_backward
)
om__pair_positions_call = om_library.bind(_plans._pair_positions, 'rows out', 'ko', 'kernel')
om__convolve_call = om_library.bind(
    _plans._convolve, 'a b bias target size stride padding dilation groups channels_last out',
    'tttkkkkkkko', 'kernel'
)
om__convolution_call = om_library.bind(
    _plans._convolution, 'a b bias target shape stride padding dilation groups out', 'tttkkkkkko',
    'composite', body=_composites._convolution, batch=_composites.om__convolution_batch,
    batch_values=_composites.om__convolution_batch_values
)
om__round_to_uint8_call = om_library.bind(_plans._round_to_uint8, 'input out', 'to', 'pointwise')
om__constant_pad_nd_call = om_library.bind(
    _plans._constant_pad_nd, 'input widths value out', 'tkto', 'kernel'
)
om__reshape_copy_call = om_library.bind(_plans._reshape_copy, 'input shape', 'ak', 'view')
om__grid_sampler_call = om_library.bind(
    _plans._grid_sampler, 'input grid rank mode padding_mode align_corners out', 'ttkkkko', 'kernel'
)
om__grid_sampler_backward_call = om_library.bind(
    _plans._grid_sampler_backward,
    'grad_output input grid rank mode padding_mode align_corners out', 'tttkkkko', 'kernel',
    results=om__grid_sampler_backward_result
)
om__max_pool_call = om_library.bind(_plans._max_pool, 'input sizes window out', 'tkko', 'kernel')
om__max_pool_with_indices_call = om_library.bind(
    _plans._max_pool_with_indices, 'input sizes window out', 'tkko', 'kernel',
    results=om__max_pool_with_indices_result
)
om__max_pool_backward_call = om_library.bind(
    _plans._max_pool_backward, 'grad_output input rank window out', 'ttkko', 'kernel'
)
om__resample_call = om_library.bind(
    _plans._resample,
    'input sizes mode window factor_d factor_h factor_w align_corners adjoint out', 'tkkkkkkkko',
    'kernel'
)
om__remap_call = om_library.bind(
    _plans._remap, 'input value sizes mode window factor_d factor_h factor_w out', 'ttkkkkkko',
    'kernel'
)
om__grid_derivative_call = om_library.bind(
    _plans._grid_derivative, 'input grid orders rank mode padding_mode align_corners out',
    'ttkkkkko', 'kernel'
)
om__grid_derivative_backward_call = om_library.bind(
    _plans._grid_derivative_backward,
    'grad_output like grid orders rank mode padding_mode align_corners out', 'tttkkkkko', 'kernel'
)
om__grid_slopes_call = om_library.bind(
    _plans._grid_slopes, 'grad_output input grid orders rank mode padding_mode align_corners out',
    'tttkkkkko', 'composite', body=_composites._grid_slopes
)
om__embedding_call = om_library.bind(_plans._embedding, 'input weight out', 'tto', 'kernel')
om__embedding_renorm_call = om_library.bind(
    _plans._embedding_renorm, 'input weight max_norm norm_type out', 'tmkko', 'kernel'
)
om__embedding_backward_call = om_library.bind(
    _plans._embedding_backward,
    'grad_output index bag scales rows padding_idx scale_grad_by_freq out', 'ttttkkko', 'kernel',
    batch=_composites.om__embedding_backward_batch,
    batch_values=_composites.om__embedding_backward_batch_values
)
om__embedding_bag_sum_call = om_library.bind(
    _plans._embedding_bag_sum, 'input weight offsets scales bags averaged padding_idx out',
    'ttttkkko', 'kernel'
)
om__embedding_bag_max_call = om_library.bind(
    _plans._embedding_bag_max, 'input weight offsets bags padding_idx indices out', 'tttkkko',
    'kernel'
)
om__offset2bag_call = om_library.bind(
    _plans._offset2bag, 'input offsets bags rows averaged padding_idx dtype out', 'ttkkkkko',
    'kernel', results=om__offset2bag_result
)
om__scaled_dot_product_attention_call = om_library.bind(
    _plans._scaled_dot_product_attention, 'query key value mask seed p scale causal enable_gqa out',
    'tttttkpkko', 'kernel', results=om__scaled_dot_product_attention_result
)
om__scaled_dot_product_attention_backward_call = om_library.bind(
    _plans._scaled_dot_product_attention_backward,
    'query key value mask seed output statistics grad_output grad_statistics p scale causal enable_gqa for_mask out',
    'tttttttttkpkkko', 'kernel', results=om__scaled_dot_product_attention_backward_result,
    batch=_composites.om__scaled_dot_product_attention_backward_batch,
    batch_values=_composites.om__scaled_dot_product_attention_backward_batch_values
)
om__attention_scores_call = om_library.bind(
    _plans._attention_scores, 'left right out', 'tto', 'composite',
    body=_composites._attention_scores
)
om__weighted_rows_call = om_library.bind(
    _plans._weighted_rows, 'weights rows out', 'tto', 'composite', body=_composites._weighted_rows
)
om__attention_weights_call = om_library.bind(
    _plans._attention_weights, 'scores total factor out', 'ttto', 'composite',
    body=_composites._attention_weights
)
om_abs_call = om_library.bind(_plans.abs, 'input out', 'to', 'pointwise')
om_acos_call = om_library.bind(_plans.acos, 'input out', 'to', 'pointwise')
om_acosh_call = om_library.bind(_plans.acosh, 'input out', 'to', 'pointwise')
om_asin_call = om_library.bind(_plans.asin, 'input out', 'to', 'pointwise')
om_asinh_call = om_library.bind(_plans.asinh, 'input out', 'to', 'pointwise')
om_atan_call = om_library.bind(_plans.atan, 'input out', 'to', 'pointwise')
om_atanh_call = om_library.bind(_plans.atanh, 'input out', 'to', 'pointwise')
om_bitwise_not_call = om_library.bind(_plans.bitwise_not, 'input out', 'to', 'pointwise')
om_ceil_call = om_library.bind(_plans.ceil, 'input out', 'to', 'pointwise')
om_cos_call = om_library.bind(_plans.cos, 'input out', 'to', 'pointwise')
om_cosh_call = om_library.bind(_plans.cosh, 'input out', 'to', 'pointwise')
om_deg2rad_call = om_library.bind(_plans.deg2rad, 'input out', 'to', 'pointwise')
om_digamma_call = om_library.bind(_plans.digamma, 'input out', 'to', 'pointwise')
om_erf_call = om_library.bind(_plans.erf, 'input out', 'to', 'pointwise')
om_erfc_call = om_library.bind(_plans.erfc, 'input out', 'to', 'pointwise')
om_erfinv_call = om_library.bind(_plans.erfinv, 'input out', 'to', 'pointwise')
om_exp_call = om_library.bind(_plans.exp, 'input out', 'to', 'pointwise')
om_exp2_call = om_library.bind(_plans.exp2, 'input out', 'to', 'pointwise')
om_expm1_call = om_library.bind(_plans.expm1, 'input out', 'to', 'pointwise')
om_floor_call = om_library.bind(_plans.floor, 'input out', 'to', 'pointwise')
om_frac_call = om_library.bind(_plans.frac, 'input out', 'to', 'pointwise')
om_isfinite_call = om_library.bind(_plans.isfinite, 'input out', 'to', 'pointwise')
om_isinf_call = om_library.bind(_plans.isinf, 'input out', 'to', 'pointwise')
om_isnan_call = om_library.bind(_plans.isnan, 'input out', 'to', 'pointwise')
om_isneginf_call = om_library.bind(_plans.isneginf, 'input out', 'to', 'pointwise')
om_isposinf_call = om_library.bind(_plans.isposinf, 'input out', 'to', 'pointwise')
om_lgamma_call = om_library.bind(_plans.lgamma, 'input out', 'to', 'pointwise')
om_log_call = om_library.bind(_plans.log, 'input out', 'to', 'pointwise')
om_log10_call = om_library.bind(_plans.log10, 'input out', 'to', 'pointwise')
om_log1p_call = om_library.bind(_plans.log1p, 'input out', 'to', 'pointwise')
om_log2_call = om_library.bind(_plans.log2, 'input out', 'to', 'pointwise')
om_logical_not_call = om_library.bind(_plans.logical_not, 'input out', 'to', 'pointwise')
om_logit_call = om_library.bind(_plans.logit, 'input eps out', 'tpo', 'pointwise')
om_nan_to_num_call = om_library.bind(
    _plans.nan_to_num, 'input nan posinf neginf out', 'tkkko', 'pointwise'
)
om_neg_call = om_library.bind(_plans.neg, 'input out', 'to', 'pointwise')
om_positive_call = om_library.bind(_plans.positive, 'input', 'a', 'view', aliases=True)
om_rad2deg_call = om_library.bind(_plans.rad2deg, 'input out', 'to', 'pointwise')
om_reciprocal_call = om_library.bind(_plans.reciprocal, 'input out', 'to', 'pointwise')
om_round_call = om_library.bind(_plans.round, 'input decimals out', 'tko', 'pointwise')
om_rsqrt_call = om_library.bind(_plans.rsqrt, 'input out', 'to', 'pointwise')
om_sign_call = om_library.bind(_plans.sign, 'input out', 'to', 'pointwise')
om_signbit_call = om_library.bind(_plans.signbit, 'input out', 'to', 'pointwise')
om_sin_call = om_library.bind(_plans.sin, 'input out', 'to', 'pointwise')
om_sinc_call = om_library.bind(_plans.sinc, 'input out', 'to', 'pointwise')
om_sinh_call = om_library.bind(_plans.sinh, 'input out', 'to', 'pointwise')
om_sqrt_call = om_library.bind(_plans.sqrt, 'input out', 'to', 'pointwise')
om_square_call = om_library.bind(_plans.square, 'input out', 'to', 'pointwise')
om_tan_call = om_library.bind(_plans.tan, 'input out', 'to', 'pointwise')
om_trunc_call = om_library.bind(_plans.trunc, 'input out', 'to', 'pointwise')
om_add_call = om_library.bind(_plans.add, 'input other alpha out', 'ttpo', 'pointwise')
om_addcdiv_call = om_library.bind(
    _plans.addcdiv, 'input tensor1 tensor2 value out', 'tttpo', 'pointwise'
)
om_addcmul_call = om_library.bind(
    _plans.addcmul, 'input tensor1 tensor2 value out', 'tttpo', 'pointwise'
)
om_atan2_call = om_library.bind(_plans.atan2, 'input other out', 'tto', 'pointwise')
om_bitwise_and_call = om_library.bind(_plans.bitwise_and, 'input other out', 'tto', 'pointwise')
om_bitwise_left_shift_call = om_library.bind(
    _plans.bitwise_left_shift, 'input other out', 'cco', 'pointwise'
)
om_bitwise_or_call = om_library.bind(_plans.bitwise_or, 'input other out', 'tto', 'pointwise')
om_bitwise_right_shift_call = om_library.bind(
    _plans.bitwise_right_shift, 'input other out', 'cco', 'pointwise'
)
om_bitwise_xor_call = om_library.bind(_plans.bitwise_xor, 'input other out', 'tto', 'pointwise')
om_clamp_call = om_library.bind(_plans.clamp, 'input min max out', 'ccco', 'pointwise')
om_clamp_max_call = om_library.bind(_plans.clamp_max, 'input max out', 'cco', 'pointwise')
om_clamp_min_call = om_library.bind(_plans.clamp_min, 'input min out', 'cco', 'pointwise')
om_copysign_call = om_library.bind(_plans.copysign, 'input other out', 'tto', 'pointwise')
om_div_call = om_library.bind(_plans.div, 'input other rounding_mode out', 'ccko', 'pointwise')
om_eq_call = om_library.bind(_plans.eq, 'input other out', 'cco', 'pointwise')
om_floor_divide_call = om_library.bind(_plans.floor_divide, 'input other out', 'cco', 'pointwise')
om_fmax_call = om_library.bind(_plans.fmax, 'input other out', 'cco', 'pointwise')
om_fmin_call = om_library.bind(_plans.fmin, 'input other out', 'cco', 'pointwise')
om_fmod_call = om_library.bind(_plans.fmod, 'input other out', 'cco', 'pointwise')
om_gcd_call = om_library.bind(_plans.gcd, 'input other out', 'cco', 'pointwise')
om_ge_call = om_library.bind(_plans.ge, 'input other out', 'cco', 'pointwise')
om_gt_call = om_library.bind(_plans.gt, 'input other out', 'cco', 'pointwise')
om_heaviside_call = om_library.bind(_plans.heaviside, 'input values out', 'cco', 'pointwise')
om_hypot_call = om_library.bind(_plans.hypot, 'input other out', 'tto', 'pointwise')
om_isclose_call = om_library.bind(
    _plans.isclose, 'input other rtol atol equal_nan out', 'ttkkko', 'pointwise'
)
om_lcm_call = om_library.bind(_plans.lcm, 'input other out', 'cco', 'pointwise')
om_le_call = om_library.bind(_plans.le, 'input other out', 'cco', 'pointwise')
om_lerp_call = om_library.bind(_plans.lerp, 'input end weight out', 'ttto', 'pointwise')
om_logaddexp_call = om_library.bind(_plans.logaddexp, 'input other out', 'tto', 'pointwise')
om_logical_and_call = om_library.bind(_plans.logical_and, 'input other out', 'tto', 'pointwise')
om_logical_or_call = om_library.bind(_plans.logical_or, 'input other out', 'tto', 'pointwise')
om_logical_xor_call = om_library.bind(_plans.logical_xor, 'input other out', 'tto', 'pointwise')
om_lt_call = om_library.bind(_plans.lt, 'input other out', 'cco', 'pointwise')
om_maximum_call = om_library.bind(_plans.maximum, 'input other out', 'cco', 'pointwise')
om_minimum_call = om_library.bind(_plans.minimum, 'input other out', 'cco', 'pointwise')
om_mul_call = om_library.bind(_plans.mul, 'input other out', 'tto', 'pointwise')
om_ne_call = om_library.bind(_plans.ne, 'input other out', 'cco', 'pointwise')
om_nextafter_call = om_library.bind(_plans.nextafter, 'input other out', 'tto', 'pointwise')
om_pow_call = om_library.bind(_plans.pow, 'input exponent out', 'cco', 'pointwise')
om_remainder_call = om_library.bind(_plans.remainder, 'input other out', 'cco', 'pointwise')
om_sub_call = om_library.bind(_plans.sub, 'input other alpha out', 'ttpo', 'pointwise')
om_true_divide_call = om_library.bind(_plans.true_divide, 'input other out', 'tto', 'pointwise')
om_where__select_call = om_library.bind(
    _plans.where__select, 'condition input other out', 'tcco', 'pointwise'
)
om_where__indices_call = om_library.bind(
    _plans.where__indices, 'condition', 't', 'composite', results=om_list,
    body=_composites.where__indices
)
om_xlogy_call = om_library.bind(_plans.xlogy, 'input other out', 'tto', 'pointwise')
om_celu_call = om_library.bind(_plans.celu, 'input alpha inplace out', 'tkko', 'pointwise')
om_elu_call = om_library.bind(_plans.elu, 'input alpha inplace out', 'tpko', 'pointwise')
om_gelu_call = om_library.bind(_plans.gelu, 'input approximate out', 'tko', 'pointwise')
om_glu_call = om_library.bind(_plans.glu, 'input dim out', 'tko', 'composite', body=_composites.glu)
om_hardshrink_call = om_library.bind(_plans.hardshrink, 'input lambd out', 'tpo', 'pointwise')
om_hardsigmoid_call = om_library.bind(_plans.hardsigmoid, 'input inplace out', 'tko', 'pointwise')
om_hardswish_call = om_library.bind(_plans.hardswish, 'input inplace out', 'tko', 'pointwise')
om_hardtanh_call = om_library.bind(
    _plans.hardtanh, 'input min_val max_val inplace out', 'tkkko', 'pointwise'
)
om_leaky_relu_call = om_library.bind(
    _plans.leaky_relu, 'input negative_slope inplace out', 'tpko', 'pointwise'
)
om_logsigmoid_call = om_library.bind(_plans.logsigmoid, 'input out', 'to', 'pointwise')
om_mish_call = om_library.bind(_plans.mish, 'input inplace out', 'tko', 'pointwise')
om_prelu_call = om_library.bind(
    _plans.prelu, 'input weight out', 'tto', 'composite', body=_composites.prelu
)
om_relu_call = om_library.bind(_plans.relu, 'input inplace out', 'tko', 'pointwise')
om_relu6_call = om_library.bind(_plans.relu6, 'input inplace out', 'tko', 'pointwise')
om_selu_call = om_library.bind(_plans.selu, 'input inplace out', 'tko', 'pointwise')
om_sigmoid_call = om_library.bind(_plans.sigmoid, 'input out', 'to', 'pointwise')
om_silu_call = om_library.bind(_plans.silu, 'input inplace out', 'tko', 'pointwise')
om_softplus_call = om_library.bind(_plans.softplus, 'input beta threshold out', 'tppo', 'pointwise')
om_softshrink_call = om_library.bind(_plans.softshrink, 'input lambd out', 'tko', 'pointwise')
om_softsign_call = om_library.bind(_plans.softsign, 'input out', 'to', 'pointwise')
om_tanh_call = om_library.bind(_plans.tanh, 'input out', 'to', 'pointwise')
om_tanhshrink_call = om_library.bind(_plans.tanhshrink, 'input out', 'to', 'pointwise')
om_threshold_call = om_library.bind(
    _plans.threshold, 'input threshold value inplace out', 'tkkko', 'pointwise'
)
om_sum_call = om_library.bind(
    _plans.sum, 'input dim keepdim dtype out', 'tkkko', 'reduce', chunks=_composites.om_sum_chunks
)
om_sum_to_size_call = om_library.bind(
    _plans.sum_to_size, 'input size', 'ak', 'composite', body=_composites.sum_to_size, aliases=True
)
om_mean_call = om_library.bind(
    _plans.mean, 'input dim keepdim dtype out', 'tkkko', 'reduce', chunks=_composites.om_mean_chunks
)
om_nansum_call = om_library.bind(
    _plans.nansum, 'input dim keepdim dtype out', 'tkkko', 'reduce',
    chunks=_composites.om_nansum_chunks
)
om_nanmean_call = om_library.bind(
    _plans.nanmean, 'input dim keepdim dtype out', 'tkkko', 'reduce',
    chunks=_composites.om_nanmean_chunks
)
om_count_nonzero_call = om_library.bind(_plans.count_nonzero, 'input dim out', 'tko', 'reduce')
om_trace_call = om_library.bind(
    _plans.trace, 'input out', 'to', 'composite', body=_composites.trace
)
om_prod_call = om_library.bind(_plans.prod, 'input dim keepdim dtype out', 'tkkko', 'reduce')
om_logsumexp_call = om_library.bind(_plans.logsumexp, 'input dim keepdim out', 'tkko', 'reduce')
om_amax_call = om_library.bind(_plans.amax, 'input dim keepdim out', 'tkko', 'reduce')
om_amin_call = om_library.bind(_plans.amin, 'input dim keepdim out', 'tkko', 'reduce')
om_aminmax_call = om_library.bind(
    _plans.aminmax, 'input dim keepdim out', 'tkko', 'reduce', results=om_aminmax_result
)
om_argmax_call = om_library.bind(_plans.argmax, 'input dim keepdim out', 'tkko', 'reduce')
om_argmin_call = om_library.bind(_plans.argmin, 'input dim keepdim out', 'tkko', 'reduce')
om_max__all_call = om_library.bind(
    _plans.max__all, 'input out', 'to', 'composite', body=_composites.max__all
)
om_max__dim_call = om_library.bind(
    _plans.max__dim, 'input dim keepdim out', 'tkko', 'reduce', results=om_max__dim_result
)
om_max__other_call = om_library.bind(
    _plans.max__other, 'input other out', 'tto', 'composite', body=_composites.max__other
)
om_min__all_call = om_library.bind(
    _plans.min__all, 'input out', 'to', 'composite', body=_composites.min__all
)
om_min__dim_call = om_library.bind(
    _plans.min__dim, 'input dim keepdim out', 'tkko', 'reduce', results=om_min__dim_result
)
om_min__other_call = om_library.bind(
    _plans.min__other, 'input other out', 'tto', 'composite', body=_composites.min__other
)
om_all_call = om_library.bind(_plans.all, 'input dim keepdim out', 'tkko', 'reduce')
om_any_call = om_library.bind(_plans.any, 'input dim keepdim out', 'tkko', 'reduce')
om_equal_call = om_library.bind(
    _plans.equal, 'input other out', 'cco', 'composite', body=_composites.equal
)
om_allclose_call = om_library.bind(
    _plans.allclose, 'input other rtol atol equal_nan out', 'ttkkko', 'reduce'
)
om_var_call = om_library.bind(
    _plans.var, 'input dim unbiased keepdim correction out', 'tkkkko', 'reduce'
)
om_std_call = om_library.bind(
    _plans.std, 'input dim unbiased keepdim correction out', 'tkkkko', 'reduce'
)
om_var_mean_call = om_library.bind(
    _plans.var_mean, 'input dim unbiased keepdim correction out', 'tkkkko', 'reduce',
    results=om_var_mean_result
)
om_std_mean_call = om_library.bind(
    _plans.std_mean, 'input dim unbiased keepdim correction out', 'tkkkko', 'reduce',
    results=om_std_mean_result
)
om_vector_norm_call = om_library.bind(
    _plans.vector_norm, 'x ord dim keepdim dtype out', 'tkkkko', 'composite',
    body=_composites.vector_norm
)
om_norm__p_call = om_library.bind(
    _plans.norm__p, 'input p dim keepdim dtype out', 'tkkkko', 'composite', body=_composites.norm__p
)
om_norm__named_call = om_library.bind(
    _plans.norm__named, 'input p dim keepdim dtype out', 'akkkko', 'composite',
    body=_composites.norm__named
)
om_cumsum_call = om_library.bind(
    _plans.cumsum, 'input dim dtype out', 'tkko', 'kernel', chunks=_composites.om_cumsum_chunks
)
om_cumprod_call = om_library.bind(
    _plans.cumprod, 'input dim dtype out', 'tkko', 'kernel', chunks=_composites.om_cumprod_chunks
)
om_cummax_call = om_library.bind(
    _plans.cummax, 'input dim out', 'tko', 'kernel', results=om_cummax_result,
    chunks=_composites.om_cummax_chunks
)
om_cummin_call = om_library.bind(
    _plans.cummin, 'input dim out', 'tko', 'kernel', results=om_cummin_result,
    chunks=_composites.om_cummin_chunks
)
om_logcumsumexp_call = om_library.bind(
    _plans.logcumsumexp, 'input dim out', 'tko', 'kernel', chunks=_composites.om_logcumsumexp_chunks
)
om_diff_call = om_library.bind(
    _plans.diff, 'input n dim prepend append out', 'tkktto', 'composite', body=_composites.diff
)
om_sort_call = om_library.bind(
    _plans.sort, 'input dim descending stable out', 'tkkko', 'kernel', results=om_sort_result
)
om_argsort_call = om_library.bind(
    _plans.argsort, 'input dim descending stable out', 'tkkko', 'kernel'
)
om_topk_call = om_library.bind(
    _plans.topk, 'input k dim largest sorted out', 'tkkkko', 'kernel', results=om_topk_result
)
om_kthvalue_call = om_library.bind(
    _plans.kthvalue, 'input k dim keepdim out', 'tkkko', 'kernel', results=om_kthvalue_result
)
om_median__all_call = om_library.bind(_plans.median__all, 'input out', 'to', 'kernel')
om_median__dim_call = om_library.bind(
    _plans.median__dim, 'input dim keepdim out', 'tkko', 'kernel', results=om_median__dim_result
)
om_nanmedian__all_call = om_library.bind(_plans.nanmedian__all, 'input out', 'to', 'kernel')
om_nanmedian__dim_call = om_library.bind(
    _plans.nanmedian__dim, 'input dim keepdim out', 'tkko', 'kernel',
    results=om_nanmedian__dim_result
)
om_mode_call = om_library.bind(
    _plans.mode, 'input dim keepdim out', 'tkko', 'kernel', results=om_mode_result
)
om_quantile_call = om_library.bind(
    _plans.quantile, 'input q dim keepdim interpolation out', 'atkkko', 'composite',
    body=_composites.quantile
)
om_unique__values_call = om_library.bind(
    _plans.unique__values, 'input sorted return_inverse return_counts dim out', 'tkkkko',
    'composite', body=_composites.unique__values
)
om_unique__inverse_call = om_library.bind(
    _plans.unique__inverse, 'input sorted return_inverse return_counts dim out', 'tkkkko',
    'composite', results=om_unique__inverse_result, body=_composites.unique__inverse
)
om_unique__counts_call = om_library.bind(
    _plans.unique__counts, 'input sorted return_inverse return_counts dim out', 'tkkkko',
    'composite', results=om_unique__counts_result, body=_composites.unique__counts
)
om_unique__both_call = om_library.bind(
    _plans.unique__both, 'input sorted return_inverse return_counts dim out', 'tkkkko', 'composite',
    results=om_unique__both_result, body=_composites.unique__both
)
om_unique_consecutive__values_call = om_library.bind(
    _plans.unique_consecutive__values, 'input return_inverse return_counts dim out', 'tkkko',
    'composite', body=_composites.unique_consecutive__values
)
om_unique_consecutive__inverse_call = om_library.bind(
    _plans.unique_consecutive__inverse, 'input return_inverse return_counts dim out', 'tkkko',
    'composite', results=om_unique_consecutive__inverse_result,
    body=_composites.unique_consecutive__inverse
)
om_unique_consecutive__counts_call = om_library.bind(
    _plans.unique_consecutive__counts, 'input return_inverse return_counts dim out', 'tkkko',
    'composite', results=om_unique_consecutive__counts_result,
    body=_composites.unique_consecutive__counts
)
om_unique_consecutive__both_call = om_library.bind(
    _plans.unique_consecutive__both, 'input return_inverse return_counts dim out', 'tkkko',
    'composite', results=om_unique_consecutive__both_result,
    body=_composites.unique_consecutive__both
)
om_searchsorted_call = om_library.bind(
    _plans.searchsorted, 'sorted_sequence input out_int32 right side sorter out', 'cckkkto',
    'kernel'
)
om_bucketize_call = om_library.bind(
    _plans.bucketize, 'input boundaries out_int32 right out', 'cckko', 'kernel'
)
om_isin_call = om_library.bind(
    _plans.isin, 'elements test_elements assume_unique invert out', 'cckko', 'kernel'
)
om_argwhere_call = om_library.bind(_plans.argwhere, 'input out', 'to', 'kernel')
om_nonzero__rows_call = om_library.bind(_plans.nonzero__rows, 'input as_tuple out', 'tko', 'kernel')
om_nonzero__axes_call = om_library.bind(
    _plans.nonzero__axes, 'input as_tuple', 'ak', 'composite', results=om_list,
    body=_composites.nonzero__axes
)
om_histc_call = om_library.bind(
    _plans.histc, 'input bins min max out', 'tkkko', 'kernel', chunks=_composites.om_histc_chunks
)
om_histogram__count_call = om_library.bind(
    _plans.histogram__count, 'input bins range weight density out', 'tkktko', 'kernel',
    results=om_histogram__count_result
)
om_histogram__edges_call = om_library.bind(
    _plans.histogram__edges, 'input bins weight density out', 'tttko', 'kernel',
    results=om_histogram__edges_result
)
om_bincount_call = om_library.bind(_plans.bincount, 'input weights minlength out', 'ttko', 'kernel')
om_batch_norm_call = om_library.bind(
    _plans.batch_norm, 'input running_mean running_var weight bias training momentum eps out',
    'taattkpko', 'composite', body=_composites.batch_norm, written='running_mean running_var'
)
om_instance_norm_call = om_library.bind(
    _plans.instance_norm,
    'input running_mean running_var weight bias use_input_stats momentum eps out', 'taattkppo',
    'composite', body=_composites.instance_norm, written='running_mean running_var'
)
om_group_norm_call = om_library.bind(
    _plans.group_norm, 'input num_groups weight bias eps out', 'tkttpo', 'composite',
    body=_composites.group_norm
)
om_layer_norm_call = om_library.bind(
    _plans.layer_norm, 'input normalized_shape weight bias eps out', 'tkttpo', 'kernel',
    chunks=_composites.om_layer_norm_chunks, batch=_composites.om_layer_norm_batch,
    batch_values=_composites.om_layer_norm_batch_values
)
om_rms_norm_call = om_library.bind(
    _plans.rms_norm, 'input normalized_shape weight eps out', 'tktko', 'kernel',
    chunks=_composites.om_rms_norm_chunks, batch=_composites.om_rms_norm_batch,
    batch_values=_composites.om_rms_norm_batch_values
)
om_normalize_call = om_library.bind(
    _plans.normalize, 'input p dim eps out', 'tkkpo', 'composite', body=_composites.normalize
)
om_softmax_call = om_library.bind(
    _plans.softmax, 'input dim dtype out', 'tkko', 'kernel', chunks=_composites.om_softmax_chunks,
    dims='dim'
)
om_log_softmax_call = om_library.bind(
    _plans.log_softmax, 'input dim dtype out', 'tkko', 'kernel',
    chunks=_composites.om_log_softmax_chunks, dims='dim'
)
om_mse_loss_call = om_library.bind(
    _plans.mse_loss, 'input target reduction weight out', 'ttkto', 'composite',
    body=_composites.mse_loss
)
om_l1_loss_call = om_library.bind(
    _plans.l1_loss, 'input target reduction weight out', 'ttkto', 'composite',
    body=_composites.l1_loss
)
om_smooth_l1_loss_call = om_library.bind(
    _plans.smooth_l1_loss, 'input target reduction beta out', 'ttkko', 'composite',
    body=_composites.smooth_l1_loss
)
om_huber_loss_call = om_library.bind(
    _plans.huber_loss, 'input target reduction delta weight out', 'ttkkto', 'composite',
    body=_composites.huber_loss
)
om_kl_div_call = om_library.bind(
    _plans.kl_div, 'input target reduction log_target out', 'ttkko', 'composite',
    body=_composites.kl_div
)
om_binary_cross_entropy_call = om_library.bind(
    _plans.binary_cross_entropy, 'input target weight reduction out', 'tttko', 'composite',
    body=_composites.binary_cross_entropy
)
om_binary_cross_entropy_with_logits_call = om_library.bind(
    _plans.binary_cross_entropy_with_logits, 'input target weight reduction pos_weight out',
    'tttkto', 'composite', body=_composites.binary_cross_entropy_with_logits
)
om_nll_loss_call = om_library.bind(
    _plans.nll_loss, 'input target weight ignore_index reduction out', 'tttpko', 'kernel',
    batch=_composites.om_nll_loss_batch, batch_values=_composites.om_nll_loss_batch_values
)
om_cross_entropy_call = om_library.bind(
    _plans.cross_entropy, 'input target weight ignore_index reduction label_smoothing out',
    'tttkkko', 'composite', body=_composites.cross_entropy
)
om_reshape_call = om_library.bind(_plans.reshape, 'input shape', 'ak', 'view', aliases=True)
om_flatten_call = om_library.bind(
    _plans.flatten, 'input start_dim end_dim', 'akk', 'view', aliases=True
)
om_unflatten_call = om_library.bind(
    _plans.unflatten, 'input dim sizes', 'akk', 'view', aliases=True
)
om_contiguous_call = om_library.bind(_plans.contiguous, 'input', 'a', 'view', aliases=True)
om_clone_call = om_library.bind(_plans.clone, 'input out', 'to', 'pointwise')
om_squeeze_call = om_library.bind(_plans.squeeze, 'input dim', 'ak', 'view', aliases=True)
om_unsqueeze_call = om_library.bind(_plans.unsqueeze, 'input dim', 'ak', 'view', aliases=True)
om_atleast_1d__one_call = om_library.bind(
    _plans.atleast_1d__one, 'input', 'a', 'view', aliases=True
)
om_atleast_1d__several_call = om_library.bind(
    _plans.atleast_1d__several, 'tensors', 'l', 'composite', results=om_list,
    body=_composites.atleast_1d__several, aliases=True
)
om_atleast_2d__one_call = om_library.bind(
    _plans.atleast_2d__one, 'input', 'a', 'view', aliases=True
)
om_atleast_2d__several_call = om_library.bind(
    _plans.atleast_2d__several, 'tensors', 'l', 'composite', results=om_list,
    body=_composites.atleast_2d__several, aliases=True
)
om_transpose_call = om_library.bind(
    _plans.transpose, 'input dim0 dim1', 'akk', 'view', aliases=True
)
om_t_call = om_library.bind(_plans.t, 'input', 'a', 'view', aliases=True)
om_permute_call = om_library.bind(_plans.permute, 'input dims', 'ak', 'view', aliases=True)
om_movedim_call = om_library.bind(
    _plans.movedim, 'input source destination', 'akk', 'view', aliases=True
)
om_expand_call = om_library.bind(_plans.expand, 'input size', 'ak', 'view', aliases=True)
om_broadcast_to_call = om_library.bind(
    _plans.broadcast_to, 'input size', 'ak', 'view', aliases=True
)
om_broadcast_tensors_call = om_library.bind(
    _plans.broadcast_tensors, 'tensors', 'l', 'composite', results=om_list,
    body=_composites.broadcast_tensors, aliases=True
)
om_select_call = om_library.bind(_plans.select, 'input dim index', 'akk', 'view', aliases=True)
om_narrow_call = om_library.bind(
    _plans.narrow, 'input dim start length', 'akkk', 'view', aliases=True
)
om_unfold_dim_call = om_library.bind(
    _plans.unfold_dim, 'input dimension size step', 'akkk', 'view', aliases=True
)
om_diagonal_call = om_library.bind(
    _plans.diagonal, 'input offset dim1 dim2', 'akkk', 'view', aliases=True
)
om_diag_embed_call = om_library.bind(
    _plans.diag_embed, 'input offset dim1 dim2 out', 'tkkko', 'kernel',
    batch=_composites.om_diag_embed_batch, batch_values=_composites.om_diag_embed_batch_values
)
om_diag_call = om_library.bind(
    _plans.diag, 'input diagonal out', 'tko', 'composite', body=_composites.diag
)
om_tril_call = om_library.bind(_plans.tril, 'input diagonal out', 'tpo', 'kernel')
om_triu_call = om_library.bind(_plans.triu, 'input diagonal out', 'tpo', 'kernel')
om_split_call = om_library.bind(
    _plans.split, 'tensor split_size_or_sections dim', 'akk', 'view', results=om_list, aliases=True
)
om_chunk_call = om_library.bind(
    _plans.chunk, 'input chunks dim', 'akk', 'view', results=om_list, aliases=True
)
om_tensor_split_call = om_library.bind(
    _plans.tensor_split, 'input indices_or_sections dim', 'akk', 'view', results=om_list,
    aliases=True
)
om_unbind_call = om_library.bind(
    _plans.unbind, 'input dim', 'ak', 'view', results=om_list, aliases=True
)
om_cat_call = om_library.bind(
    _plans.cat, 'tensors dim out', 'lko', 'kernel', batch=_composites.om_cat_batch,
    batch_values=_composites.om_cat_batch_values
)
om_stack_call = om_library.bind(
    _plans.stack, 'tensors dim out', 'lko', 'kernel', batch=_composites.om_stack_batch,
    batch_values=_composites.om_stack_batch_values
)
om_hstack_call = om_library.bind(
    _plans.hstack, 'tensors out', 'lo', 'kernel', batch=_composites.om_hstack_batch,
    batch_values=_composites.om_hstack_batch_values
)
om_vstack_call = om_library.bind(
    _plans.vstack, 'tensors out', 'lo', 'kernel', batch=_composites.om_vstack_batch
)
om_flip_call = om_library.bind(
    _plans.flip, 'input dims out', 'tko', 'kernel', batch=_composites.om_flip_batch,
    batch_values=_composites.om_flip_batch_values
)
om_rot90_call = om_library.bind(
    _plans.rot90, 'input k dims out', 'tkko', 'composite', body=_composites.rot90
)
om_roll_call = om_library.bind(
    _plans.roll, 'input shifts dims out', 'tkko', 'kernel', batch=_composites.om_roll_batch,
    batch_values=_composites.om_roll_batch_values
)
om_repeat_call = om_library.bind(
    _plans.repeat, 'input repeats out', 'tko', 'kernel', batch=_composites.om_repeat_batch,
    batch_values=_composites.om_repeat_batch_values
)
om_tile_call = om_library.bind(
    _plans.tile, 'input dims out', 'tko', 'kernel', batch=_composites.om_tile_batch,
    batch_values=_composites.om_tile_batch_values
)
om_repeat_interleave_call = om_library.bind(
    _plans.repeat_interleave, 'input repeats dim output_size out', 'ttkpo', 'kernel',
    batch=_composites.om_repeat_interleave_batch,
    batch_values=_composites.om_repeat_interleave_batch_values
)
om_gather_call = om_library.bind(
    _plans.gather, 'input dim index sparse_grad out', 'tktko', 'kernel', dims='dim'
)
om_take_along_dim_call = om_library.bind(
    _plans.take_along_dim, 'input indices dim out', 'ttko', 'kernel', dims='dim'
)
om_take_call = om_library.bind(
    _plans.take, 'input index out', 'tto', 'kernel', batch=_composites.om_take_batch
)
om_index_select_call = om_library.bind(
    _plans.index_select, 'input dim index out', 'tkto', 'kernel',
    batch=_composites.om_index_select_batch, batch_values=_composites.om_index_select_batch_values,
    dims='dim'
)
om_index_put_call = om_library.bind(
    _plans.index_put, 'input indices values accumulate out', 'altko', 'composite',
    body=_composites.index_put
)
om_index_add_call = om_library.bind(
    _plans.index_add, 'input dim index source alpha out', 'cktcpo', 'kernel',
    batch=_composites.om_index_add_batch, batch_values=_composites.om_index_add_batch_values,
    dims='dim'
)
om_index_copy_call = om_library.bind(
    _plans.index_copy, 'input dim index source out', 'cktco', 'kernel',
    batch=_composites.om_index_copy_batch, batch_values=_composites.om_index_copy_batch_values,
    dims='dim'
)
om_index_fill_call = om_library.bind(
    _plans.index_fill, 'input dim index value out', 'tktco', 'kernel',
    batch=_composites.om_index_fill_batch, batch_values=_composites.om_index_fill_batch_values,
    dims='dim'
)
om_scatter_call = om_library.bind(
    _plans.scatter, 'input dim index src value reduce out', 'cktccko', 'kernel', dims='dim'
)
om_scatter_add_call = om_library.bind(
    _plans.scatter_add, 'input dim index src out', 'cktco', 'kernel', dims='dim'
)
om_scatter_reduce_call = om_library.bind(
    _plans.scatter_reduce, 'input dim index src reduce include_self out', 'cktckko', 'kernel',
    dims='dim'
)
om_select_scatter_call = om_library.bind(
    _plans.select_scatter, 'input src dim index out', 'tckko', 'kernel', dims='dim'
)
om_slice_scatter_call = om_library.bind(
    _plans.slice_scatter, 'input src dim start end step out', 'ttkkkko', 'kernel', dims='dim'
)
om_masked_fill__number_call = om_library.bind(
    _plans.masked_fill__number, 'input mask value out', 'ttko', 'pointwise'
)
om_masked_fill__tensor_call = om_library.bind(
    _plans.masked_fill__tensor, 'input mask value out', 'ttto', 'composite',
    body=_composites.masked_fill__tensor
)
om_masked_select_call = om_library.bind(
    _plans.masked_select, 'input mask out', 'tto', 'kernel',
    batch=_composites.om_masked_select_batch
)
om_masked_scatter_call = om_library.bind(
    _plans.masked_scatter, 'input mask source out', 'ctco', 'kernel',
    batch=_composites.om_masked_scatter_batch
)
om_unravel_index_call = om_library.bind(
    _plans.unravel_index, 'indices shape', 'tk', 'composite', results=om_list,
    body=_composites.unravel_index
)
om_empty_call = om_library.bind(_plans.empty, 'size dtype out', 'kko', 'kernel')
om_empty_like_call = om_library.bind(_plans.empty_like, 'input dtype out', 'tko', 'kernel')
om_zeros_call = om_library.bind(_plans.zeros, 'size dtype out', 'kko', 'kernel')
om_zeros_like_call = om_library.bind(_plans.zeros_like, 'input dtype out', 'tko', 'kernel')
om_ones_call = om_library.bind(_plans.ones, 'size dtype out', 'kko', 'kernel')
om_ones_like_call = om_library.bind(_plans.ones_like, 'input dtype out', 'tko', 'kernel')
om_full_call = om_library.bind(_plans.full, 'size fill_value dtype out', 'ktko', 'kernel')
om_full_like_call = om_library.bind(
    _plans.full_like, 'input fill_value dtype out', 'ttko', 'kernel'
)
om_fill_call = om_library.bind(_plans.fill, 'input value out', 'tto', 'kernel')
om_eye_call = om_library.bind(_plans.eye, 'n m dtype out', 'kkko', 'kernel')
om_arange_call = om_library.bind(_plans.arange, 'start end step dtype out', 'kkkko', 'kernel')
om_linspace_call = om_library.bind(_plans.linspace, 'start end steps dtype out', 'ttkko', 'kernel')
om_logspace_call = om_library.bind(
    _plans.logspace, 'start end steps base dtype out', 'ttkpko', 'kernel'
)
om_one_hot_call = om_library.bind(_plans.one_hot, 'tensor num_classes out', 'tko', 'kernel')
om_meshgrid_call = om_library.bind(
    _plans.meshgrid, 'tensors indexing', 'lk', 'composite', results=om_list,
    body=_composites.meshgrid, aliases=True
)
om_rand_call = om_library.bind(
    _plans.rand, 'size dtype out', 'kko', 'composite', body=_composites.rand, draws=True
)
om_randn_call = om_library.bind(
    _plans.randn, 'size dtype out', 'kko', 'composite', body=_composites.randn, draws=True
)
om_randint__below_call = om_library.bind(
    _plans.randint__below, 'high size dtype out', 'kkko', 'composite',
    body=_composites.randint__below, draws=True
)
om_randint__between_call = om_library.bind(
    _plans.randint__between, 'low high size dtype out', 'kkkko', 'composite',
    body=_composites.randint__between, draws=True
)
om_randperm_call = om_library.bind(
    _plans.randperm, 'n dtype out', 'kko', 'composite', body=_composites.randperm, draws=True
)
om_dropout_call = om_library.bind(
    _plans.dropout, 'input p training inplace out', 'tkkko', 'composite', body=_composites.dropout,
    draws=True
)
om_dot_call = om_library.bind(_plans.dot, 'input tensor out', 'tto', 'reduce')
om_vecdot_call = om_library.bind(
    _plans.vecdot, 'x y dim out', 'ttko', 'composite', body=_composites.vecdot
)
om_outer_call = om_library.bind(
    _plans.outer, 'input vec2 out', 'tto', 'composite', body=_composites.outer
)
om_cross_call = om_library.bind(_plans.cross, 'input other dim out', 'ttko', 'kernel')
om_mv_call = om_library.bind(_plans.mv, 'input vec out', 'tto', 'composite', body=_composites.mv)
om_mm_call = om_library.bind(_plans.mm, 'input mat2 out', 'tto', 'composite', body=_composites.mm)
om_bmm_call = om_library.bind(
    _plans.bmm, 'input mat2 out', 'tto', 'composite', body=_composites.bmm
)
om_matmul_call = om_library.bind(
    _plans.matmul, 'input other out', 'tto', 'composite', body=_composites.matmul
)
om_addmv_call = om_library.bind(
    _plans.addmv, 'input mat vec beta alpha out', 'tttppo', 'composite', body=_composites.addmv
)
om_addmm_call = om_library.bind(
    _plans.addmm, 'input mat1 mat2 beta alpha out', 'tttppo', 'composite', body=_composites.addmm
)
om_baddbmm_call = om_library.bind(
    _plans.baddbmm, 'input batch1 batch2 beta alpha out', 'tttppo', 'composite',
    body=_composites.baddbmm
)
om_linear_call = om_library.bind(
    _plans.linear, 'input weight bias out', 'ttto', 'composite', body=_composites.linear
)
om_tensordot__count_call = om_library.bind(
    _plans.tensordot__count, 'a b dims out', 'ttko', 'composite', body=_composites.tensordot__count
)
om_tensordot__axes_call = om_library.bind(
    _plans.tensordot__axes, 'a b dims out', 'ttko', 'composite', body=_composites.tensordot__axes
)
om_einsum_call = om_library.bind(
    _plans.einsum, 'equation operands out', 'klo', 'composite', body=_composites.einsum
)
om_cdist_call = om_library.bind(
    _plans.cdist, 'x1 x2 p compute_mode out', 'ttpko', 'composite', body=_composites.cdist
)
om_pdist_call = om_library.bind(
    _plans.pdist, 'input p out', 'tpo', 'composite', body=_composites.pdist
)
om_pairwise_distance_call = om_library.bind(
    _plans.pairwise_distance, 'x1 x2 p eps keepdim out', 'ttppko', 'composite',
    body=_composites.pairwise_distance
)
om_cosine_similarity_call = om_library.bind(
    _plans.cosine_similarity, 'x1 x2 dim eps out', 'ttkko', 'reduce'
)
om_conv1d__sizes_call = om_library.bind(
    _plans.conv1d__sizes, 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv1d__sizes
)
om_conv1d__named_call = om_library.bind(
    _plans.conv1d__named, 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv1d__named
)
om_conv2d__sizes_call = om_library.bind(
    _plans.conv2d__sizes, 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv2d__sizes
)
om_conv2d__named_call = om_library.bind(
    _plans.conv2d__named, 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv2d__named
)
om_conv3d__sizes_call = om_library.bind(
    _plans.conv3d__sizes, 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv3d__sizes
)
om_conv3d__named_call = om_library.bind(
    _plans.conv3d__named, 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv3d__named
)
om_conv_transpose1d_call = om_library.bind(
    _plans.conv_transpose1d, 'input weight bias stride padding output_padding groups dilation out',
    'tttkkkkko', 'composite', body=_composites.conv_transpose1d
)
om_conv_transpose2d_call = om_library.bind(
    _plans.conv_transpose2d, 'input weight bias stride padding output_padding groups dilation out',
    'tttkkkkko', 'composite', body=_composites.conv_transpose2d
)
om_avg_pool1d_call = om_library.bind(
    _plans.avg_pool1d, 'input kernel_size stride padding ceil_mode count_include_pad out',
    'tkkkkko', 'composite', body=_composites.avg_pool1d
)
om_max_pool1d__values_call = om_library.bind(
    _plans.max_pool1d__values,
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', body=_composites.max_pool1d__values
)
om_max_pool1d__indices_call = om_library.bind(
    _plans.max_pool1d__indices,
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', results=om_max_pool1d__indices_result, body=_composites.max_pool1d__indices
)
om_adaptive_avg_pool1d_call = om_library.bind(
    _plans.adaptive_avg_pool1d, 'input output_size out', 'tko', 'composite',
    body=_composites.adaptive_avg_pool1d
)
om_avg_pool2d_call = om_library.bind(
    _plans.avg_pool2d,
    'input kernel_size stride padding ceil_mode count_include_pad divisor_override out', 'tkkkkkko',
    'composite', body=_composites.avg_pool2d
)
om_max_pool2d__values_call = om_library.bind(
    _plans.max_pool2d__values,
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', body=_composites.max_pool2d__values
)
om_max_pool2d__indices_call = om_library.bind(
    _plans.max_pool2d__indices,
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', results=om_max_pool2d__indices_result, body=_composites.max_pool2d__indices
)
om_adaptive_avg_pool2d_call = om_library.bind(
    _plans.adaptive_avg_pool2d, 'input output_size out', 'tko', 'composite',
    body=_composites.adaptive_avg_pool2d
)
om_avg_pool3d_call = om_library.bind(
    _plans.avg_pool3d,
    'input kernel_size stride padding ceil_mode count_include_pad divisor_override out', 'tkkkkkko',
    'composite', body=_composites.avg_pool3d
)
om_max_pool3d__values_call = om_library.bind(
    _plans.max_pool3d__values,
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', body=_composites.max_pool3d__values
)
om_max_pool3d__indices_call = om_library.bind(
    _plans.max_pool3d__indices,
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', results=om_max_pool3d__indices_result, body=_composites.max_pool3d__indices
)
om_adaptive_avg_pool3d_call = om_library.bind(
    _plans.adaptive_avg_pool3d, 'input output_size out', 'tko', 'composite',
    body=_composites.adaptive_avg_pool3d
)
om_adaptive_max_pool2d__values_call = om_library.bind(
    _plans.adaptive_max_pool2d__values, 'input output_size return_indices out', 'tkko', 'composite',
    body=_composites.adaptive_max_pool2d__values
)
om_adaptive_max_pool2d__indices_call = om_library.bind(
    _plans.adaptive_max_pool2d__indices, 'input output_size return_indices out', 'tkko',
    'composite', results=om_adaptive_max_pool2d__indices_result,
    body=_composites.adaptive_max_pool2d__indices
)
om_interpolate_call = om_library.bind(
    _plans.interpolate,
    'input size scale_factor mode align_corners recompute_scale_factor antialias out', 'tkkkkkko',
    'composite', body=_composites.interpolate
)
om_pad_call = om_library.bind(
    _plans.pad, 'input pad mode value out', 'tkkko', 'composite', body=_composites.pad
)
om_pixel_shuffle_call = om_library.bind(
    _plans.pixel_shuffle, 'input upscale_factor out', 'ako', 'composite',
    body=_composites.pixel_shuffle
)
om_pixel_unshuffle_call = om_library.bind(
    _plans.pixel_unshuffle, 'input downscale_factor out', 'ako', 'composite',
    body=_composites.pixel_unshuffle
)
om_unfold_call = om_library.bind(
    _plans.unfold, 'input kernel_size dilation padding stride out', 'akkkko', 'composite',
    body=_composites.unfold
)
om_grid_sample_call = om_library.bind(
    _plans.grid_sample, 'input grid mode padding_mode align_corners out', 'ttkkko', 'composite',
    body=_composites.grid_sample
)
om_embedding_call = om_library.bind(
    _plans.embedding, 'input weight padding_idx max_norm norm_type scale_grad_by_freq sparse out',
    'takppkko', 'composite', body=_composites.embedding, written='weight',
    batch=_composites.om_embedding_batch, batch_values=_composites.om_embedding_batch_values
)
om_embedding_bag_call = om_library.bind(
    _plans.embedding_bag,
    'input weight offsets max_norm norm_type scale_grad_by_freq mode sparse per_sample_weights include_last_offset padding_idx out',
    'tatppkkktkko', 'composite', body=_composites.embedding_bag, written='weight',
    batch=_composites.om_embedding_bag_batch, batch_values=_composites.om_embedding_bag_batch_values
)
om_scaled_dot_product_attention_call = om_library.bind(
    _plans.scaled_dot_product_attention,
    'query key value attn_mask dropout_p is_causal scale enable_gqa out', 'ttttkkpko', 'composite',
    body=_composites.scaled_dot_product_attention, draws=True
)
om_astype_call = om_library.bind(_plans.astype, 'input dtype out', 'tko', 'pointwise')


@om_calling(om__logit_backward_call)
def _logit_backward(
    cotangent: ArrayLike, input: ArrayLike, eps: Scalar | None, *, out: Array | None = None
) -> Array:
    """_logit_backward(Tensor cotangent, Tensor input, float? eps) -> Tensor"""
    return om__logit_backward_call(cotangent, input, eps, out)


@om_calling(om__sinc_backward_call)
def _sinc_backward(cotangent: ArrayLike, input: ArrayLike, *, out: Array | None = None) -> Array:
    """_sinc_backward(Tensor cotangent, Tensor input) -> Tensor"""
    return om__sinc_backward_call(cotangent, input, out)


@om_calling(om__logaddexp_backward_call)
def _logaddexp_backward(
    cotangent: ArrayLike, input: ArrayLike, other: ArrayLike, *, out: Array | None = None
) -> Array:
    """_logaddexp_backward(Tensor cotangent, Tensor input, Tensor other) -> Tensor"""
    return om__logaddexp_backward_call(cotangent, input, other, out)


@om_calling(om__gelu_backward_call)
def _gelu_backward(
    cotangent: ArrayLike, input: ArrayLike, approximate: Literal['none', 'tanh'], *,
    out: Array | None = None
) -> Array:
    """_gelu_backward(Tensor cotangent, Tensor input, Enum[none|tanh] approximate) -> Tensor"""
    return om__gelu_backward_call(cotangent, input, approximate, out)


@om_calling(om__glu_call)
def _glu(input: ArrayLike, gate: ArrayLike, *, out: Array | None = None) -> Array:
    """_glu(Tensor input, Tensor gate) -> Tensor"""
    return om__glu_call(input, gate, out)


@om_calling(om__glu_backward_call)
def _glu_backward(
    cotangent: ArrayLike, input: ArrayLike, gate: ArrayLike, *, out: Sequence[Array] | None = None
) -> om__glu_backward_result:
    """_glu_backward(Tensor cotangent, Tensor input, Tensor gate) -> (Tensor first, Tensor second)"""
    return om__glu_backward_call(cotangent, input, gate, out)


@om_calling(om__prelu_call)
def _prelu(input: ArrayLike, weight: ArrayLike, *, out: Array | None = None) -> Array:
    """_prelu(Tensor input, Tensor weight) -> Tensor"""
    return om__prelu_call(input, weight, out)


@om_calling(om__silu_backward_call)
def _silu_backward(cotangent: ArrayLike, input: ArrayLike, *, out: Array | None = None) -> Array:
    """_silu_backward(Tensor cotangent, Tensor input) -> Tensor"""
    return om__silu_backward_call(cotangent, input, out)


@om_calling(om__softsign_backward_call)
def _softsign_backward(
    cotangent: ArrayLike, input: ArrayLike, *, out: Array | None = None
) -> Array:
    """_softsign_backward(Tensor cotangent, Tensor input) -> Tensor"""
    return om__softsign_backward_call(cotangent, input, out)


@om_calling(om__tanhshrink_backward_call)
def _tanhshrink_backward(
    cotangent: ArrayLike, input: ArrayLike, *, out: Array | None = None
) -> Array:
    """_tanhshrink_backward(Tensor cotangent, Tensor input) -> Tensor"""
    return om__tanhshrink_backward_call(cotangent, input, out)


@om_calling(om__chunked_sum_call)
def _chunked_sum(
    input: ArrayLike, dim: Ints | None, keepdim: bool, skips_nan: bool, averages: bool, *,
    out: Array | None = None
) -> Array:
    """_chunked_sum(Tensor input, Dims dim, bool keepdim, bool skips_nan, bool averages) -> Tensor"""
    return om__chunked_sum_call(input, dim, keepdim, skips_nan, averages, out)


@om_calling(om__prod_nonzero_call)
def _prod_nonzero(
    input: ArrayLike, dim: Int | None, *, out: Sequence[Array] | None = None
) -> om__prod_nonzero_result:
    """_prod_nonzero(Tensor input, Dim? dim) -> (Tensor rest, Tensor scale, Tensor zeros)"""
    return om__prod_nonzero_call(input, dim, out)


@om_calling(om__prod_of_others_call)
def _prod_of_others(
    input: ArrayLike, cotangent: ArrayLike, rest: ArrayLike, scale: ArrayLike, zeros: ArrayLike, *,
    out: Array | None = None
) -> Array:
    """_prod_of_others(Tensor input, Tensor cotangent, Tensor rest, Tensor scale, Tensor zeros) -> Tensor"""
    return om__prod_of_others_call(input, cotangent, rest, scale, zeros, out)


@om_calling(om__prod_backward_call)
def _prod_backward(
    input: ArrayLike, cotangent: ArrayLike, rest: ArrayLike, scale: ArrayLike, zeros: ArrayLike,
    dim: Int | None, *, out: Array | None = None
) -> Array:
    """_prod_backward(Tensor input, Tensor cotangent, Tensor rest, Tensor scale, Tensor zeros, Dim? dim) -> Tensor"""
    return om__prod_backward_call(input, cotangent, rest, scale, zeros, dim, out)


@om_calling(om__sum_exp_call)
def _sum_exp(
    input: ArrayLike, total: ArrayLike, dim: Ints | None, *, out: Array | None = None
) -> Array:
    """_sum_exp(Tensor input, Tensor total, Dims dim) -> Tensor"""
    return om__sum_exp_call(input, total, dim, out)


@om_calling(om__logsumexp_backward_call)
def _logsumexp_backward(
    input: ArrayLike, total: ArrayLike, cotangent: ArrayLike, *, out: Array | None = None
) -> Array:
    """_logsumexp_backward(Tensor input, Tensor total, Tensor cotangent) -> Tensor"""
    return om__logsumexp_backward_call(input, total, cotangent, out)


@om_calling(om__evenly_distribute_backward_call)
def _evenly_distribute_backward(
    input: ArrayLike, value: ArrayLike, cotangent: ArrayLike, dim: Ints | None, *,
    out: Array | None = None
) -> Array:
    """_evenly_distribute_backward(Tensor input, Tensor value, Tensor cotangent, Dims dim) -> Tensor"""
    return om__evenly_distribute_backward_call(input, value, cotangent, dim, out)


@om_calling(om__count_ties_call)
def _count_ties(
    input: ArrayLike, value: ArrayLike, dim: Ints | None, *, out: Array | None = None
) -> Array:
    """_count_ties(Tensor input, Tensor value, Dims dim) -> Tensor"""
    return om__count_ties_call(input, value, dim, out)


@om_calling(om__div_no_nan_call)
def _div_no_nan(
    cotangent: ArrayLike, divisor: ArrayLike, dtype: DTypeLike | None = None, *,
    out: Array | None = None
) -> Array:
    """_div_no_nan(Tensor cotangent, Tensor divisor, ScalarType? dtype=None) -> Tensor"""
    return om__div_no_nan_call(cotangent, divisor, dtype, out)


@om_calling(om__where_equal_call)
def _where_equal(
    input: ArrayLike, value: ArrayLike, share: ArrayLike, *, out: Array | None = None
) -> Array:
    """_where_equal(Tensor input, Tensor value, Tensor share) -> Tensor"""
    return om__where_equal_call(input, value, share, out)


@om_calling(om__value_selecting_backward_call)
def _value_selecting_backward(
    grad_picked: ArrayLike, indices: ArrayLike, dim: Int, n: Int, *, out: Array | None = None
) -> Array:
    """_value_selecting_backward(Tensor grad_picked, Tensor indices, Dim dim, int n) -> Tensor"""
    return om__value_selecting_backward_call(grad_picked, indices, dim, n, out)


@om_calling(om__all_equal_call)
def _all_equal(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """_all_equal(Tensor input, Tensor other) -> Tensor"""
    return om__all_equal_call(input, other, out)


@om_calling(om__compensated_mean_call)
def _compensated_mean(
    input: ArrayLike, dim: Ints | None, *, out: Sequence[Array] | None = None
) -> om__compensated_mean_result:
    """_compensated_mean(Tensor input, Dims dim) -> (Tensor centre, Tensor drift)"""
    return om__compensated_mean_call(input, dim, out)


@om_calling(om__var_backward_call)
def _var_backward(
    input: ArrayLike, centre: ArrayLike, drift: ArrayLike, cotangent: ArrayLike,
    deviation: ArrayLike | None, degrees_of_freedom: Scalar, *, out: Array | None = None
) -> Array:
    """_var_backward(Tensor input, Tensor centre, Tensor drift, Tensor cotangent, Tensor? deviation, float degrees_of_freedom) -> Tensor"""
    return om__var_backward_call(
        input, centre, drift, cotangent, deviation, degrees_of_freedom, out
    )


@om_calling(om__norm_2_call)
def _norm_2(
    input: ArrayLike, dim: Ints | None, keepdim: bool, dtype: DTypeLike | None, *,
    out: Array | None = None
) -> Array:
    """_norm_2(Tensor input, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor"""
    return om__norm_2_call(input, dim, keepdim, dtype, out)


@om_calling(om__norm_1_call)
def _norm_1(
    input: ArrayLike, counts: bool, dim: Ints | None, keepdim: bool, dtype: DTypeLike | None, *,
    out: Array | None = None
) -> Array:
    """_norm_1(Tensor input, bool counts, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor"""
    return om__norm_1_call(input, counts, dim, keepdim, dtype, out)


@om_calling(om__norm_inf_call)
def _norm_inf(
    input: ArrayLike, least: bool, dim: Ints | None, keepdim: bool, dtype: DTypeLike | None, *,
    out: Array | None = None
) -> Array:
    """_norm_inf(Tensor input, bool least, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor"""
    return om__norm_inf_call(input, least, dim, keepdim, dtype, out)


@om_calling(om__norm_p_call)
def _norm_p(
    input: ArrayLike, p: Scalar, dim: Ints | None, keepdim: bool, dtype: DTypeLike | None, *,
    out: Array | None = None
) -> Array:
    """_norm_p(Tensor input, float p, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor"""
    return om__norm_p_call(input, p, dim, keepdim, dtype, out)


@om_calling(om__scaled_norm_call)
def _scaled_norm(
    input: ArrayLike, squares: bool, dim: Ints | None, dtype: DTypeLike | None = None, *,
    out: Sequence[Array] | None = None
) -> om__scaled_norm_result:
    """_scaled_norm(Tensor input, bool squares, Dims dim, ScalarType? dtype=None) -> (Tensor length, Tensor shrink)"""
    return om__scaled_norm_call(input, squares, dim, dtype, out)


@om_calling(om__scaled_norm_p_call)
def _scaled_norm_p(
    input: ArrayLike, p: Scalar, dim: Ints | None, *, out: Sequence[Array] | None = None
) -> om__scaled_norm_p_result:
    """_scaled_norm_p(Tensor input, float p, Dims dim) -> (Tensor length, Tensor shrink)"""
    return om__scaled_norm_p_call(input, p, dim, out)


@om_calling(om__norm_backward_call)
def _norm_backward(
    input: ArrayLike, shrink: ArrayLike, length: ArrayLike, cotangent: ArrayLike, p: Scalar | None,
    *, out: Array | None = None
) -> Array:
    """_norm_backward(Tensor input, Tensor shrink, Tensor length, Tensor cotangent, float? p) -> Tensor"""
    return om__norm_backward_call(input, shrink, length, cotangent, p, out)


@om_calling(om__norm_nuclear_call)
def _norm_nuclear(
    input: ArrayLike, dim: Ints | None, keepdim: bool, dtype: DTypeLike | None, rows: Int, *,
    out: Array | None = None
) -> Array:
    """_norm_nuclear(Tensor input, Dims dim, bool keepdim, ScalarType? dtype, int rows) -> Tensor"""
    return om__norm_nuclear_call(input, dim, keepdim, dtype, rows, out)


@om_calling(om__polar_factor_call)
def _polar_factor(
    input: ArrayLike, dim: Ints | None, rows: Int, *, out: Array | None = None
) -> Array:
    """_polar_factor(Tensor input, Dims dim, int rows) -> Tensor"""
    return om__polar_factor_call(input, dim, rows, out)


@om_calling(om__solve_sylvester_call)
def _solve_sylvester(matrix: ArrayLike, given: ArrayLike, *, out: Array | None = None) -> Array:
    """The X for which H X + X H is given."""
    return om__solve_sylvester_call(matrix, given, out)


@om_calling(om__polar_factor_backward_call)
def _polar_factor_backward(
    matrix: ArrayLike, factor: ArrayLike, cotangent: ArrayLike, *, out: Array | None = None
) -> Array:
    """The gradient of a wide matrix's polar factor, whose rows turn among themselves and lean out of their span."""
    return om__polar_factor_backward_call(matrix, factor, cotangent, out)


@om_calling(om__cumsum_backward_call)
def _cumsum_backward(input: ArrayLike, dim: Int, *, out: Array | None = None) -> Array:
    """_cumsum_backward(Tensor input, Dim dim) -> Tensor"""
    return om__cumsum_backward_call(input, dim, out)


@om_calling(om__logcumsumexp_backward_call)
def _logcumsumexp_backward(
    cotangent: ArrayLike, input: ArrayLike, dim: Int, *, out: Array | None = None
) -> Array:
    """_logcumsumexp_backward(Tensor cotangent, Tensor input, Dim dim) -> Tensor"""
    return om__logcumsumexp_backward_call(cotangent, input, dim, out)


@om_calling(om__linear_recurrence_call)
def _linear_recurrence(
    terms: ArrayLike, factors: ArrayLike, dim: Int, transposed: bool, *, out: Array | None = None
) -> Array:
    """_linear_recurrence(Tensor terms, Tensor factors, Dim dim, bool transposed) -> Tensor"""
    return om__linear_recurrence_call(terms, factors, dim, transposed, out)


@om_calling(om__shift_call)
def _shift(
    input: ArrayLike, dim: Int, fill: Scalar, back: bool, *, out: Array | None = None
) -> Array:
    """_shift(Tensor input, Dim dim, float fill, bool back) -> Tensor"""
    return om__shift_call(input, dim, fill, back, out)


@om_calling(om__diff_call)
def _diff(input: ArrayLike, times: Int, dim: Int, *, out: Array | None = None) -> Array:
    """_diff(Tensor input, int times, Dim dim) -> Tensor"""
    return om__diff_call(input, times, dim, out)


@om_calling(om__value_selecting_reduction_backward_call)
def _value_selecting_reduction_backward(
    grad_picked: ArrayLike, indices: ArrayLike, dim: Int, n: Int, has_axis: bool, *,
    out: Array | None = None
) -> Array:
    """_value_selecting_reduction_backward(Tensor grad_picked, Tensor indices, int dim, int n, bool has_axis) -> Tensor"""
    return om__value_selecting_reduction_backward_call(grad_picked, indices, dim, n, has_axis, out)


@om_calling(om__quantile_indices_call)
def _quantile_indices(
    input: ArrayLike, order: ArrayLike | None, q: ArrayLike,
    how: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'], *,
    out: Sequence[Array] | None = None
) -> om__quantile_indices_result:
    """_quantile_indices(Tensor input, Tensor? order, Tensor q, Enum[linear|lower|higher|midpoint|nearest] how) -> (Tensor below, Tensor above, Tensor share)"""
    return om__quantile_indices_call(input, order, q, how, out)


@om_calling(om__quantile_lerp_call)
def _quantile_lerp(
    low: ArrayLike, high: ArrayLike, share: ArrayLike, *, out: Array | None = None
) -> Array:
    """_quantile_lerp(Tensor low, Tensor high, Tensor share) -> Tensor"""
    return om__quantile_lerp_call(low, high, share, out)


@om_calling(om__unique_call)
def _unique(
    input: ArrayLike, sorts: bool, return_inverse: bool, return_counts: bool, dim: Int | None, *,
    out: Sequence[Array] | None = None
) -> om__unique_result:
    """_unique(Tensor input, bool sorts, bool return_inverse, bool return_counts, Dim? dim) -> (Tensor values, Tensor inverse, Tensor counts)"""
    return om__unique_call(input, sorts, return_inverse, return_counts, dim, out)


@om_calling(om__histc_counts_call)
def _histc_counts(
    input: ArrayLike, bins: Int, low: ArrayLike, high: ArrayLike, *, out: Array | None = None
) -> Array:
    """The counts of `histc` as integers, for a range that is worked out from other chunks too."""
    return om__histc_counts_call(input, bins, low, high, out)


@om_calling(om__batch_norm_training_call)
def _batch_norm_training(
    input: ArrayLike, running_mean: Array | None, running_var: Array | None,
    weight: ArrayLike | None, bias: ArrayLike | None, groups: Int, momentum: Scalar, eps: Scalar, *,
    out: Array | None = None
) -> Array:
    """Normalises each sample's groups of channels, or with no groups, each channel over the batch.
    That is the training pass of the group, instance and batch norms.
    """
    return om__batch_norm_training_call(
        input, running_mean, running_var, weight, bias, groups, momentum, eps, out
    )


@om_calling(om__batch_norm_training_backward_call)
def _batch_norm_training_backward(
    cotangent: ArrayLike, input: ArrayLike, weight: ArrayLike | None, groups: Int, eps: Scalar, *,
    out: Sequence[Array] | None = None
) -> om__batch_norm_training_backward_result:
    """The gradients of `_batch_norm_training`."""
    return om__batch_norm_training_backward_call(cotangent, input, weight, groups, eps, out)


@om_calling(om__batch_norm_inference_call)
def _batch_norm_inference(
    input: ArrayLike, running_mean: ArrayLike, running_var: ArrayLike, weight: ArrayLike | None,
    bias: ArrayLike | None, eps: Scalar, *, out: Array | None = None
) -> Array:
    """Normalises each channel by a mean and a variance that are given."""
    return om__batch_norm_inference_call(input, running_mean, running_var, weight, bias, eps, out)


@om_calling(om__layer_norm_backward_call)
def _layer_norm_backward(
    cotangent: ArrayLike, input: ArrayLike, normalized_shape: Ints, weight: ArrayLike | None,
    eps: Scalar, centred: bool, affine: bool, *, out: Sequence[Array] | None = None
) -> om__layer_norm_backward_result:
    """The gradients of `layer_norm`, or of `rms_norm` if not centred. Unless affine, the last two are empty."""
    return om__layer_norm_backward_call(
        cotangent, input, normalized_shape, weight, eps, centred, affine, out
    )


@om_calling(om__norm_double_backward_call)
def _norm_double_backward(
    cotangent: ArrayLike, input: ArrayLike, weight: ArrayLike, u: ArrayLike, v: ArrayLike,
    w: ArrayLike, dim: Ints | None, eps: Scalar, centred: bool, *,
    out: Sequence[Array] | None = None
) -> om__norm_double_backward_result:
    """The gradients of the backward pass of a norm over dim, each in the input's shape."""
    return om__norm_double_backward_call(cotangent, input, weight, u, v, w, dim, eps, centred, out)


@om_calling(om__div_by_norm_call)
def _div_by_norm(
    input: ArrayLike, length: ArrayLike, shrink: ArrayLike, eps: Scalar, *, out: Array | None = None
) -> Array:
    """input / max(length / shrink, eps), with the length of a half-precision input kept in float32."""
    return om__div_by_norm_call(input, length, shrink, eps, out)


@om_calling(om__mul_or_zero_call)
def _mul_or_zero(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The product, which is 0 wherever a factor is, so that what has no weight reaches no gradient."""
    return om__mul_or_zero_call(input, other, out)


@om_calling(om__mul_exp_call)
def _mul_exp(input: ArrayLike, power: ArrayLike, *, out: Array | None = None) -> Array:
    """`_mul_or_zero` by exp(power). The gradient of `exp` alone would not let a zero absorb."""
    return om__mul_exp_call(input, power, out)


@om_calling(om__weighted_mean_call)
def _weighted_mean(
    values: ArrayLike, weights: ArrayLike, dim: Int, *, out: Array | None = None
) -> Array:
    """_weighted_mean(Tensor values, Tensor weights, Dim dim) -> Tensor"""
    return om__weighted_mean_call(values, weights, dim, out)


@om_calling(om__weighted_deviation_call)
def _weighted_deviation(
    values: ArrayLike, weights: ArrayLike, average: ArrayLike, *, out: Array | None = None
) -> Array:
    """_weighted_deviation(Tensor values, Tensor weights, Tensor average) -> Tensor"""
    return om__weighted_deviation_call(values, weights, average, out)


@om_calling(om__softmax_backward_call)
def _softmax_backward(
    result: ArrayLike, cotangent: ArrayLike, dim: Int, *, out: Array | None = None
) -> Array:
    """The gradient of `softmax`, from its result."""
    return om__softmax_backward_call(result, cotangent, dim, out)


@om_calling(om__log_softmax_backward_call)
def _log_softmax_backward(
    result: ArrayLike, cotangent: ArrayLike, dim: Int, *, out: Array | None = None
) -> Array:
    """The gradient of `log_softmax`, from its result."""
    return om__log_softmax_backward_call(result, cotangent, dim, out)


@om_calling(om__huber_call)
def _huber(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, delta: Scalar, quadratic: Scalar,
    slope: Scalar, *, out: Array | None = None
) -> Array:
    """A weighted function of each difference, which is a parabola up to delta and a line beyond."""
    return om__huber_call(input, target, weight, delta, quadratic, slope, out)


@om_calling(om__huber_sum_call)
def _huber_sum(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, delta: Scalar, quadratic: Scalar,
    slope: Scalar, divisor: Int, *, out: Array | None = None
) -> Array:
    """The sum of `_huber` over a divisor, or if that is 0, over the sum of the weights."""
    return om__huber_sum_call(input, target, weight, delta, quadratic, slope, divisor, out)


@om_calling(om__huber_backward_call)
def _huber_backward(
    cotangent: ArrayLike, input: ArrayLike, target: ArrayLike, weight: ArrayLike | None,
    delta: Scalar, quadratic: Scalar, slope: Scalar, scale: Scalar, *, out: Array | None = None
) -> Array:
    """The gradient of `_huber` for its input, times a scale."""
    return om__huber_backward_call(
        cotangent, input, target, weight, delta, quadratic, slope, scale, out
    )


@om_calling(om__kl_div_call)
def _kl_div(
    input: ArrayLike, target: ArrayLike, log_target: bool, *, out: Array | None = None
) -> Array:
    """The terms of `kl_div`."""
    return om__kl_div_call(input, target, log_target, out)


@om_calling(om__kl_div_sum_call)
def _kl_div_sum(
    input: ArrayLike, target: ArrayLike, log_target: bool, divisor: Int, *, out: Array | None = None
) -> Array:
    """The sum of `_kl_div` over a divisor."""
    return om__kl_div_sum_call(input, target, log_target, divisor, out)


@om_calling(om__check_probabilities_call)
def _check_probabilities(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, *, out: Array | None = None
) -> Array:
    """Raises unless every element lies between 0 and 1, or has a weight of 0."""
    return om__check_probabilities_call(input, target, weight, out)


@om_calling(om__binary_cross_entropy_call)
def _binary_cross_entropy(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, *, out: Array | None = None
) -> Array:
    """The terms of `binary_cross_entropy`."""
    return om__binary_cross_entropy_call(input, target, weight, out)


@om_calling(om__binary_cross_entropy_sum_call)
def _binary_cross_entropy_sum(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, divisor: Int, *,
    out: Array | None = None
) -> Array:
    """The sum of `_binary_cross_entropy` over a divisor."""
    return om__binary_cross_entropy_sum_call(input, target, weight, divisor, out)


@om_calling(om__binary_cross_entropy_backward_call)
def _binary_cross_entropy_backward(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike, cotangent: ArrayLike, scale: Scalar, *,
    out: Array | None = None
) -> Array:
    """The gradient of `_binary_cross_entropy` for its input, times a scale. It stays finite at 0 and 1."""
    return om__binary_cross_entropy_backward_call(input, target, weight, cotangent, scale, out)


@om_calling(om__binary_cross_entropy_with_logits_call)
def _binary_cross_entropy_with_logits(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, pos_weight: ArrayLike | None, *,
    out: Array | None = None
) -> Array:
    """The terms of `binary_cross_entropy_with_logits`."""
    return om__binary_cross_entropy_with_logits_call(input, target, weight, pos_weight, out)


@om_calling(om__binary_cross_entropy_with_logits_sum_call)
def _binary_cross_entropy_with_logits_sum(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, pos_weight: ArrayLike | None,
    divisor: Int, *, out: Array | None = None
) -> Array:
    """The sum of `_binary_cross_entropy_with_logits` over a divisor."""
    return om__binary_cross_entropy_with_logits_sum_call(
        input, target, weight, pos_weight, divisor, out
    )


@om_calling(om__binary_cross_entropy_with_logits_backward_call)
def _binary_cross_entropy_with_logits_backward(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, pos_weight: ArrayLike | None,
    cotangent: ArrayLike, scale: Scalar, *, out: Array | None = None
) -> Array:
    """The gradient of `_binary_cross_entropy_with_logits` for its input, times a scale."""
    return om__binary_cross_entropy_with_logits_backward_call(
        input, target, weight, pos_weight, cotangent, scale, out
    )


@om_calling(om__log_partition_call)
def _log_partition(
    input: ArrayLike, dim: Int, *, out: Sequence[Array] | None = None
) -> om__log_partition_result:
    """The log-sum-exp along dim, as the largest element and what is left, so that no offset rounds it."""
    return om__log_partition_call(input, dim, out)


@om_calling(om__cross_entropy_indices_call)
def _cross_entropy_indices(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, top: ArrayLike, rest: ArrayLike,
    smooth_loss: ArrayLike | None, ignore_index: Int, reduction: Literal['none', 'mean', 'sum'],
    smoothing: Scalar, *, out: Array | None = None
) -> Array:
    """The rest of `cross_entropy` for a target of classes. smooth_loss is each item's mean loss over all of them."""
    return om__cross_entropy_indices_call(
        input, target, weight, top, rest, smooth_loss, ignore_index, reduction, smoothing, out
    )


@om_calling(om__cross_entropy_probabilities_call)
def _cross_entropy_probabilities(
    input: ArrayLike, top: ArrayLike, rest: ArrayLike, target: ArrayLike, weight: ArrayLike,
    dim: Int | None, keep: Scalar, even: Scalar, divisor: Int, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """The sum of minus each log-probability, times its weight and its smoothed target, over a divisor."""
    return om__cross_entropy_probabilities_call(
        input, top, rest, target, weight, dim, keep, even, divisor, dtype, out
    )


@om_calling(om__nll_weights_call)
def _nll_weights(
    target: ArrayLike, weight: ArrayLike | None, classes: Int, ignore_index: Int, weighted: bool,
    average: bool, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """What each item's loss is multiplied by, with its class's weight or without."""
    return om__nll_weights_call(
        target, weight, classes, ignore_index, weighted, average, dtype, out
    )


@om_calling(om__cross_entropy_backward_call)
def _cross_entropy_backward(
    probability: ArrayLike, target: ArrayLike, classes: ArrayLike, share: ArrayLike,
    dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """share * (probability - 1) at each target's class, and share * probability at the others."""
    return om__cross_entropy_backward_call(probability, target, classes, share, dtype, out)


@om_calling(om__smoothed_cross_entropy_backward_call)
def _smoothed_cross_entropy_backward(
    probability: ArrayLike, target: ArrayLike, classes: ArrayLike, share: ArrayLike,
    smooth_share: ArrayLike, weight: ArrayLike, total_weight: ArrayLike, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """The same, and the gradient of the weighted losses of all the classes, each times smooth_share."""
    return om__smoothed_cross_entropy_backward_call(
        probability, target, classes, share, smooth_share, weight, total_weight, dtype, out
    )


@om_calling(om__cross_entropy_weight_backward_call)
def _cross_entropy_weight_backward(
    log_probability: ArrayLike, target: ArrayLike, share: ArrayLike, mean_loss: ArrayLike,
    keep: Scalar, even: Scalar, dim: Ints | None, *, out: Array | None = None
) -> Array:
    """The gradient of each class's weight, summed over the items along dim. A mean divides by the weights."""
    return om__cross_entropy_weight_backward_call(
        log_probability, target, share, mean_loss, keep, even, dim, out
    )


@om_calling(om__cross_entropy_shares_call)
def _cross_entropy_shares(
    cotangent: ArrayLike, target: ArrayLike, weight: ArrayLike, keep: Scalar, even: Scalar,
    dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """What minus each log-probability is multiplied by, for a target of probabilities."""
    return om__cross_entropy_shares_call(cotangent, target, weight, keep, even, dtype, out)


@om_calling(om__cross_entropy_probabilities_backward_call)
def _cross_entropy_probabilities_backward(
    probability: ArrayLike, share: ArrayLike, total_share: ArrayLike, *, out: Array | None = None
) -> Array:
    """_cross_entropy_probabilities_backward(Tensor probability, Tensor share, Tensor total_share) -> Tensor"""
    return om__cross_entropy_probabilities_backward_call(probability, share, total_share, out)


@om_calling(om__slice_call)
def _slice(input: ArrayLike, dim: Int, start: Int, length: Int, step: Int) -> Array:
    """A view of length positions of dim, step apart from start."""
    return om__slice_call(input, dim, start, length, step)


@om_calling(om__slice_backward_call)
def _slice_backward(
    src: ArrayLike, dim: Int, size: Int, start: Int, step: Int, *, out: Array | None = None
) -> Array:
    """Zeros with this size along dim, and src where _slice would read."""
    return om__slice_backward_call(src, dim, size, start, step, out)


@om_calling(om__diagonal_backward_call)
def _diagonal_backward(
    src: ArrayLike, rows: Int, columns: Int, offset: Int, dim1: Int, dim2: Int, *,
    out: Array | None = None
) -> Array:
    """Matrices of zeros on dim1 and dim2, with src where diagonal would read."""
    return om__diagonal_backward_call(src, rows, columns, offset, dim1, dim2, out)


@om_calling(om__repeat_backward_call)
def _repeat_backward(
    input: ArrayLike, repeats: Ints, sizes: Ints, *, out: Array | None = None
) -> Array:
    """The sum of the blocks of these sizes that repeat would have laid out."""
    return om__repeat_backward_call(input, repeats, sizes, out)


@om_calling(om__unfold_backward_call)
def _unfold_backward(
    windows: ArrayLike, dim: Int, n: Int, step: Int, *, out: Array | None = None
) -> Array:
    """For each of n positions along dim, the sum of the elements that unfold_dim would show it as."""
    return om__unfold_backward_call(windows, dim, n, step, out)


@om_calling(om__broadcast_zeros_call)
def _broadcast_zeros(like: ArrayLike, shape: Ints, *, out: Array | None = None) -> Array:
    """One zero of the dtype of like, broadcast to a shape."""
    return om__broadcast_zeros_call(like, shape, out)


@om_calling(om__index_call)
def _index(input: ArrayLike, indices: Arrays, dim: Int = 0, *, out: Array | None = None) -> Array:
    """The slices that indices, broadcast together, pick on consecutive axes from dim."""
    return om__index_call(input, indices, dim, out)


@om_calling(om__index_put_call)
def _index_put(
    input: ArrayLike, indices: Arrays, values: ArrayLike, accumulate: bool, dim: Int = 0, *,
    out: Array | None = None
) -> Array:
    """A copy with values put, or added, where _index would read."""
    return om__index_put_call(input, indices, values, accumulate, dim, out)


@om_calling(om__scatter_backward_call)
def _scatter_backward(
    grad_out: ArrayLike, input: ArrayLike, dim: Int, index: ArrayLike, src: ArrayLike,
    reduce: Literal['add', 'multiply'] | None, *, out: Array | None = None
) -> Array:
    """The gradient of each element that scatter sent. One that was overwritten has none."""
    return om__scatter_backward_call(grad_out, input, dim, index, src, reduce, out)


@om_calling(om__is_last_occurrence_call)
def _is_last_occurrence(
    index: ArrayLike, dim: Int, size: Int, *, out: Array | None = None
) -> Array:
    """Whether each index is the last along dim to name its position, on an axis of this size."""
    return om__is_last_occurrence_call(index, dim, size, out)


@om_calling(om__scatter_reduce_counts_call)
def _scatter_reduce_counts(
    input: ArrayLike, dim: Int, index: ArrayLike, src: ArrayLike, result: ArrayLike,
    all_count: bool, include_self: bool, *, out: Array | None = None
) -> Array:
    """How many of the elements that scatter_reduce combined share each result; only those equal to it, unless all count."""
    return om__scatter_reduce_counts_call(
        input, dim, index, src, result, all_count, include_self, out
    )


@om_calling(om__exclusive_products_call)
def _exclusive_products(
    input: ArrayLike, dim: Int, index: ArrayLike, src: ArrayLike, include_self: bool, *,
    out: Array | None = None
) -> Array:
    """For each element that a scatter multiplied in, the product of the others that it met."""
    return om__exclusive_products_call(input, dim, index, src, include_self, out)


@om_calling(om__crop_call)
def _crop(input: ArrayLike, like: ArrayLike) -> Array:
    """A view of the start of each axis, with the shape of like. A 0-dim input is broadcast."""
    return om__crop_call(input, like)


@om_calling(om__crop_backward_call)
def _crop_backward(input: ArrayLike, like: ArrayLike, *, out: Array | None = None) -> Array:
    """The adjoint of _crop, which is input itself if nothing was cropped."""
    return om__crop_backward_call(input, like, out)


@om_calling(om__zero_pad_call)
def _zero_pad(input: ArrayLike, shape: Ints, *, out: Array | None = None) -> Array:
    """Zeros of this shape, with input at the start of each axis."""
    return om__zero_pad_call(input, shape, out)


@om_calling(om__masked_scatter_backward_call)
def _masked_scatter_backward(
    input: ArrayLike, mask: ArrayLike, size: Int, *, out: Array | None = None
) -> Array:
    """The elements where mask is true, and then zeros up to this size."""
    return om__masked_scatter_backward_call(input, mask, size, out)


@om_calling(om__unravel_index_call)
def _unravel_index(indices: ArrayLike, shape: Ints, *, out: Array | None = None) -> Array:
    """The results of unravel_index, along a new first axis."""
    return om__unravel_index_call(indices, shape, out)


@om_calling(om__grid_axis_call)
def _grid_axis(input: ArrayLike, grid: Ints, axis: Int) -> Array:
    """A view of a 1-D or 0-dim array that runs along one axis of a grid, and repeats along the others."""
    return om__grid_axis_call(input, grid, axis)


@om_calling(om__random_call)
def _random(
    key: Int, size: Ints, dtype: DTypeLike, normal: bool, *, out: Array | None = None
) -> Array:
    """The uniform or normal numbers that a key stands for."""
    return om__random_call(key, size, dtype, normal, out)


@om_calling(om__randint_call)
def _randint(
    key: Int, low: Int, high: Int, size: Ints, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """The integers that a key stands for."""
    return om__randint_call(key, low, high, size, dtype, out)


@om_calling(om__randperm_call)
def _randperm(key: Int, n: Int, dtype: DTypeLike, *, out: Array | None = None) -> Array:
    """The order that a key stands for."""
    return om__randperm_call(key, n, dtype, out)


@om_calling(om__dropout_call)
def _dropout(input: ArrayLike, key: Int, p: Scalar, *, out: Array | None = None) -> Array:
    """The input under the mask that a key stands for."""
    return om__dropout_call(input, key, p, out)


@om_calling(om__contract_call)
def _contract(
    left: ArrayLike, right: ArrayLike, addend: ArrayLike | None, labels: Ints, shape: Ints,
    alpha: Scalar = 1, beta: Scalar = 1, others: Arrays | None = None, *, out: Array | None = None
) -> Array:
    """beta * addend + alpha * the product that `labels` describes, which rules.yaml explains. A
    label that the result repeats is written on a diagonal, among zeros.
    """
    return om__contract_call(left, right, addend, labels, shape, alpha, beta, others, out)


@om_calling(om__dot_call)
def _dot(
    input: ArrayLike, other: ArrayLike, dim: Ints | None, *, out: Array | None = None
) -> Array:
    """The sum of input * other over dim."""
    return om__dot_call(input, other, dim, out)


@om_calling(om__einsum_call)
def _einsum(factors: Arrays, labels: Ints, dtype: DTypeLike, *, out: Array | None = None) -> Array:
    """The product that `labels` describes. A pair is first summed over the axes that one of them alone
    has, and one that then needs no matrix product is left to the pointwise and reducing loops.
    """
    return om__einsum_call(factors, labels, dtype, out)


@om_calling(om__einsum_view_call)
def _einsum_view(input: ArrayLike, labels: Ints) -> Array:
    """A view with the result's labels, which takes diagonals and has size 1 for those that input lacks."""
    return om__einsum_view_call(input, labels)


@om_calling(om__cdist_call)
def _cdist(x1: ArrayLike, x2: ArrayLike | None, p: Scalar, *, out: Array | None = None) -> Array:
    """What `cdist` gives or, without x2, what `pdist` gives."""
    return om__cdist_call(x1, x2, p, out)


@om_calling(om__cdist_backward_call)
def _cdist_backward(
    x1: ArrayLike, x2: ArrayLike | None, distances: ArrayLike, grad_output: ArrayLike, p: Scalar, *,
    out: Array | None = None
) -> Array:
    """The gradient of `_cdist` for x1, to which a distance of 0 adds nothing."""
    return om__cdist_backward_call(x1, x2, distances, grad_output, p, out)


@om_calling(om__pairwise_distance_call)
def _pairwise_distance(
    x1: ArrayLike, x2: ArrayLike, eps: Scalar, dim: Int, keepdim: bool, *, out: Array | None = None
) -> Array:
    """The 2-norm of x1 - x2 + eps, in one pass."""
    return om__pairwise_distance_call(x1, x2, eps, dim, keepdim, out)


@om_calling(om__scaled_pairwise_distance_call)
def _scaled_pairwise_distance(
    x1: ArrayLike, x2: ArrayLike, eps: Scalar, dim: Int, *, out: Sequence[Array] | None = None
) -> om__scaled_pairwise_distance_result:
    """The `_scaled_norm` of x1 - x2 + eps."""
    return om__scaled_pairwise_distance_call(x1, x2, eps, dim, out)


@om_calling(om__pairwise_distance_backward_call)
def _pairwise_distance_backward(
    x1: ArrayLike, x2: ArrayLike, eps: Scalar, shrink: ArrayLike, length: ArrayLike,
    grad_output: ArrayLike, *, out: Array | None = None
) -> Array:
    """_pairwise_distance_backward(Tensor x1, Tensor x2, float eps, Tensor shrink, Tensor length, Tensor grad_output) -> Tensor"""
    return om__pairwise_distance_backward_call(x1, x2, eps, shrink, length, grad_output, out)


@om_calling(om__reciprocal_norm_call)
def _reciprocal_norm(
    length: ArrayLike, shrink: ArrayLike, eps: Scalar, *, out: Array | None = None
) -> Array:
    """One over the length of a `_scaled_norm`, where the norm counts as at least eps."""
    return om__reciprocal_norm_call(length, shrink, eps, out)


@om_calling(om__normalized_dot_call)
def _normalized_dot(
    input: ArrayLike, shrink: ArrayLike, reciprocal: ArrayLike, other: ArrayLike, dim: Ints | None,
    *, out: Array | None = None
) -> Array:
    """The sum over dim of other times the input, divided by its norm as `_reciprocal_norm` gives that."""
    return om__normalized_dot_call(input, shrink, reciprocal, other, dim, out)


@om_calling(om__cosine_similarity_backward_call)
def _cosine_similarity_backward(
    own: ArrayLike, own_shrink: ArrayLike, own_share: ArrayLike, other: ArrayLike,
    other_shrink: ArrayLike, other_share: ArrayLike, scale: ArrayLike, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """The gradient of `cosine_similarity` for one of its vectors, from factors that are the same along them."""
    return om__cosine_similarity_backward_call(
        own, own_shrink, own_share, other, other_shrink, other_share, scale, dtype, out
    )


@om_calling(om__distance_pair_sums_call)
def _distance_pair_sums(
    x1: ArrayLike, x2: ArrayLike, distances: ArrayLike, left: ArrayLike, right: ArrayLike,
    exponent: Scalar, odd: bool, *, out: Array | None = None
) -> Array:
    """The sum over k, without weights."""
    return om__distance_pair_sums_call(x1, x2, distances, left, right, exponent, odd, out)


@om_calling(om__distance_row_sums_call)
def _distance_row_sums(
    x1: ArrayLike, x2: ArrayLike, distances: ArrayLike, weights: ArrayLike, right: ArrayLike,
    exponent: Scalar, odd: bool, *, out: Array | None = None
) -> Array:
    """The sum over j, without left."""
    return om__distance_row_sums_call(x1, x2, distances, weights, right, exponent, odd, out)


@om_calling(om__distance_sums_backward_call)
def _distance_sums_backward(
    x1: ArrayLike, x2: ArrayLike, distances: ArrayLike, weights: ArrayLike, left: ArrayLike,
    right: ArrayLike, exponent: Scalar, odd: bool, *, out: Sequence[Array] | None = None
) -> om__distance_sums_backward_result:
    """The gradients of the sum over i, j and k. An exponent of 0 or infinity makes a step, which has no slope."""
    return om__distance_sums_backward_call(
        x1, x2, distances, weights, left, right, exponent, odd, out
    )


@om_calling(om__pair_positions_call)
def _pair_positions(rows: Int, *, out: Array | None = None) -> Array:
    """Where `pdist` puts each pair of rows, in either order. A row with itself comes after them all."""
    return om__pair_positions_call(rows, out)


@om_calling(om__convolve_call)
def _convolve(
    a: ArrayLike, b: ArrayLike, bias: ArrayLike | None,
    target: Literal['input', 'weight', 'output'], size: Ints, stride: Ints, padding: Ints,
    dilation: Ints, groups: Int, channels_last: bool, *, out: Array | None = None
) -> Array:
    """One of a convolution's input, weight and output from the other two, which come in that order.
    `size` is the result's along the spatial axes, and `padding` is what goes before each. With
    `channels_last`, the result's channels come last.
    """
    return om__convolve_call(
        a, b, bias, target, size, stride, padding, dilation, groups, channels_last, out
    )


@om_calling(om__convolution_call)
def _convolution(
    a: ArrayLike, b: ArrayLike, bias: ArrayLike | None,
    target: Literal['input', 'weight', 'output'], shape: Ints, stride: Ints, padding: Ints,
    dilation: Ints, groups: Int, *, out: Array | None = None
) -> Array:
    """`_convolve`, with the result laid out as the image that it is given. Each of the three has the
    other two as its gradients.
    """
    return om__convolution_call(a, b, bias, target, shape, stride, padding, dilation, groups, out)


@om_calling(om__round_to_uint8_call)
def _round_to_uint8(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The nearest uint8. A tie goes up, even if rounding errors left it just short."""
    return om__round_to_uint8_call(input, out)


@om_calling(om__constant_pad_nd_call)
def _constant_pad_nd(
    input: ArrayLike, widths: Ints, value: ArrayLike, *, out: Array | None = None
) -> Array:
    """The constant mode of `pad`, on any number of axes."""
    return om__constant_pad_nd_call(input, widths, value, out)


@om_calling(om__reshape_copy_call)
def _reshape_copy(input: ArrayLike, shape: Ints) -> Array:
    """A copy of the elements, in row-major order, in a new shape."""
    return om__reshape_copy_call(input, shape)


@om_calling(om__grid_sampler_call)
def _grid_sampler(
    input: ArrayLike, grid: ArrayLike, rank: Int, mode: Literal['bilinear', 'nearest', 'bicubic'],
    padding_mode: Literal['zeros', 'border', 'reflection'], align_corners: bool, *,
    out: Array | None = None
) -> Array:
    """The kernel of `grid_sample`, on this many spatial axes."""
    return om__grid_sampler_call(input, grid, rank, mode, padding_mode, align_corners, out)


@om_calling(om__grid_sampler_backward_call)
def _grid_sampler_backward(
    grad_output: ArrayLike, input: ArrayLike, grid: ArrayLike, rank: Int,
    mode: Literal['bilinear', 'nearest', 'bicubic'],
    padding_mode: Literal['zeros', 'border', 'reflection'], align_corners: bool, *,
    out: Sequence[Array] | None = None
) -> om__grid_sampler_backward_result:
    """The gradients of `_grid_sampler`."""
    return om__grid_sampler_backward_call(
        grad_output, input, grid, rank, mode, padding_mode, align_corners, out
    )


@om_calling(om__max_pool_call)
def _max_pool(input: ArrayLike, sizes: Ints, window: Ints, *, out: Array | None = None) -> Array:
    """Max pooling of the last axes to these sizes; adaptive if there is no window."""
    return om__max_pool_call(input, sizes, window, out)


@om_calling(om__max_pool_with_indices_call)
def _max_pool_with_indices(
    input: ArrayLike, sizes: Ints, window: Ints, *, out: Sequence[Array] | None = None
) -> om__max_pool_with_indices_result:
    """The same, with positions."""
    return om__max_pool_with_indices_call(input, sizes, window, out)


@om_calling(om__max_pool_backward_call)
def _max_pool_backward(
    grad_output: ArrayLike, input: ArrayLike, rank: Int, window: Ints, *, out: Array | None = None
) -> Array:
    """Adds each element of grad_output where its window's maximum is."""
    return om__max_pool_backward_call(grad_output, input, rank, window, out)


@om_calling(om__resample_call)
def _resample(
    input: ArrayLike, sizes: Ints,
    mode: Literal['nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches', 'average', 'inside', 'adaptive', 'linear', 'cubic', 'smooth_linear', 'smooth_cubic', 'lanczos'],
    window: Ints, factor_d: Scalar = 0.0, factor_h: Scalar = 0.0, factor_w: Scalar = 0.0,
    align_corners: bool = False, adjoint: bool = False, *, out: Array | None = None
) -> Array:
    """Weighted sums along the last axes, as taps.h gives them, or the adjoint of that. The
    factors are an interpolation's scales, or an average's divisors.
    """
    return om__resample_call(
        input, sizes, mode, window, factor_d, factor_h, factor_w, align_corners, adjoint, out
    )


@om_calling(om__remap_call)
def _remap(
    input: ArrayLike, value: ArrayLike | None, sizes: Ints,
    mode: Literal['nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches', 'average', 'inside', 'adaptive', 'linear', 'cubic', 'smooth_linear', 'smooth_cubic', 'lanczos'],
    window: Ints, factor_d: Scalar = 0.0, factor_h: Scalar = 0.0, factor_w: Scalar = 0.0, *,
    out: Array | None = None
) -> Array:
    """`_resample` for the modes that only copy, in any dtype. What has no source gets value, or 0."""
    return om__remap_call(input, value, sizes, mode, window, factor_d, factor_h, factor_w, out)


@om_calling(om__grid_derivative_call)
def _grid_derivative(
    input: ArrayLike, grid: ArrayLike, orders: Ints, rank: Int,
    mode: Literal['bilinear', 'nearest', 'bicubic'],
    padding_mode: Literal['zeros', 'border', 'reflection'], align_corners: bool, *,
    out: Array | None = None
) -> Array:
    """A partial derivative of `_grid_sampler` by each point's coordinates."""
    return om__grid_derivative_call(
        input, grid, orders, rank, mode, padding_mode, align_corners, out
    )


@om_calling(om__grid_derivative_backward_call)
def _grid_derivative_backward(
    grad_output: ArrayLike, like: ArrayLike, grid: ArrayLike, orders: Ints, rank: Int,
    mode: Literal['bilinear', 'nearest', 'bicubic'],
    padding_mode: Literal['zeros', 'border', 'reflection'], align_corners: bool, *,
    out: Array | None = None
) -> Array:
    """The gradient of `_grid_derivative` for an input of this shape."""
    return om__grid_derivative_backward_call(
        grad_output, like, grid, orders, rank, mode, padding_mode, align_corners, out
    )


@om_calling(om__grid_slopes_call)
def _grid_slopes(
    grad_output: ArrayLike, input: ArrayLike, grid: ArrayLike, orders: Ints, rank: Int,
    mode: Literal['bilinear', 'nearest', 'bicubic'],
    padding_mode: Literal['zeros', 'border', 'reflection'], align_corners: bool, *,
    out: Array | None = None
) -> Array:
    """The gradient of `_grid_derivative` for the grid."""
    return om__grid_slopes_call(
        grad_output, input, grid, orders, rank, mode, padding_mode, align_corners, out
    )


@om_calling(om__embedding_call)
def _embedding(input: ArrayLike, weight: ArrayLike, *, out: Array | None = None) -> Array:
    """The rows of weight at the given positions."""
    return om__embedding_call(input, weight, out)


@om_calling(om__embedding_renorm_call)
def _embedding_renorm(
    input: ArrayLike, weight: Array, max_norm: Scalar, norm_type: Scalar, *,
    out: Array | None = None
) -> Array:
    """Scales those rows in place to a norm of at most max_norm. Gives how many needed it."""
    return om__embedding_renorm_call(input, weight, max_norm, norm_type, out)


@om_calling(om__embedding_backward_call)
def _embedding_backward(
    grad_output: ArrayLike, index: ArrayLike, bag: ArrayLike | None, scales: ArrayLike | None,
    rows: Int, padding_idx: Int | None, scale_grad_by_freq: bool, *, out: Array | None = None
) -> Array:
    """A table in which each row is the sum, or the mean, of what index sends there. Position i sends row
    i of grad_output or, given bags, row bag[i] times scales[i]. With a scale of 0 it sends nothing.
    """
    return om__embedding_backward_call(
        grad_output, index, bag, scales, rows, padding_idx, scale_grad_by_freq, out
    )


@om_calling(om__embedding_bag_sum_call)
def _embedding_bag_sum(
    input: ArrayLike, weight: ArrayLike, offsets: ArrayLike | None, scales: ArrayLike | None,
    bags: Int, averaged: bool, padding_idx: Int | None, *, out: Array | None = None
) -> Array:
    """The sum or the mean of each bag's rows."""
    return om__embedding_bag_sum_call(
        input, weight, offsets, scales, bags, averaged, padding_idx, out
    )


@om_calling(om__embedding_bag_max_call)
def _embedding_bag_max(
    input: ArrayLike, weight: ArrayLike, offsets: ArrayLike | None, bags: Int,
    padding_idx: Int | None, indices: bool, *, out: Array | None = None
) -> Array:
    """The maximum of each bag's rows or, with indices, the row that first holds it; -1 if there is none."""
    return om__embedding_bag_max_call(input, weight, offsets, bags, padding_idx, indices, out)


@om_calling(om__offset2bag_call)
def _offset2bag(
    input: ArrayLike, offsets: ArrayLike | None, bags: Int, rows: Int, averaged: bool,
    padding_idx: Int | None, dtype: DTypeLike, *, out: Sequence[Array] | None = None
) -> om__offset2bag_result:
    """The bag that each position is in, and how much it counts there."""
    return om__offset2bag_call(input, offsets, bags, rows, averaged, padding_idx, dtype, out)


@om_calling(om__scaled_dot_product_attention_call)
def _scaled_dot_product_attention(
    query: ArrayLike, key: ArrayLike, value: ArrayLike, mask: ArrayLike | None,
    seed: ArrayLike | None, p: Scalar, scale: Scalar, causal: bool, enable_gqa: bool, *,
    out: Sequence[Array] | None = None
) -> om__scaled_dot_product_attention_result:
    """Attention that drops weights with probability p. Also the log-sum-exp of each query's scores,
    and a factor, 1 in exact arithmetic, that undoes its rounding.
    """
    return om__scaled_dot_product_attention_call(
        query, key, value, mask, seed, p, scale, causal, enable_gqa, out
    )


@om_calling(om__scaled_dot_product_attention_backward_call)
def _scaled_dot_product_attention_backward(
    query: ArrayLike, key: ArrayLike, value: ArrayLike, mask: ArrayLike | None,
    seed: ArrayLike | None, output: ArrayLike, statistics: ArrayLike, grad_output: ArrayLike,
    grad_statistics: ArrayLike | None, p: Scalar, scale: Scalar, causal: bool, enable_gqa: bool,
    for_mask: bool, *, out: Sequence[Array] | None = None
) -> om__scaled_dot_product_attention_backward_result:
    """The gradient of `_scaled_dot_product_attention` for the mask, or else its other three; the rest
    are empty. The query's has the whole batch. So do the others if there are too few keys to divide
    among threads, and they are then small.
    """
    return om__scaled_dot_product_attention_backward_call(
        query, key, value, mask, seed, output, statistics, grad_output, grad_statistics, p, scale,
        causal, enable_gqa, for_mask, out
    )


@om_calling(om__attention_scores_call)
def _attention_scores(left: ArrayLike, right: ArrayLike, *, out: Array | None = None) -> Array:
    """The inner product of each row of left with each row of right."""
    return om__attention_scores_call(left, right, out)


@om_calling(om__weighted_rows_call)
def _weighted_rows(weights: ArrayLike, rows: ArrayLike, *, out: Array | None = None) -> Array:
    """weights @ rows, where an element that is not finite gives NaN, unless its weight is 0."""
    return om__weighted_rows_call(weights, rows, out)


@om_calling(om__attention_weights_call)
def _attention_weights(
    scores: ArrayLike, total: ArrayLike, factor: ArrayLike, *, out: Array | None = None
) -> Array:
    """exp(scores - total) * factor, and 0 for a score of -inf. A large total suits only scores that were
    rounded as its own were, so the softmax is then taken afresh.
    """
    return om__attention_weights_call(scores, total, factor, out)


@om_calling(om_abs_call)
def abs(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The magnitude of each element."""
    return om_abs_call(input, out)


@om_calling(om_acos_call)
def acos(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The angle from 0 to pi whose cosine is each element."""
    return om_acos_call(input, out)


@om_calling(om_acosh_call)
def acosh(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The inverse hyperbolic cosine of each element."""
    return om_acosh_call(input, out)


@om_calling(om_asin_call)
def asin(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The angle from -pi/2 to pi/2 whose sine is each element."""
    return om_asin_call(input, out)


@om_calling(om_asinh_call)
def asinh(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The inverse hyperbolic sine of each element."""
    return om_asinh_call(input, out)


@om_calling(om_atan_call)
def atan(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The angle from -pi/2 to pi/2 whose tangent is each element."""
    return om_atan_call(input, out)


@om_calling(om_atanh_call)
def atanh(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The inverse hyperbolic tangent of each element."""
    return om_atanh_call(input, out)


@om_calling(om_bitwise_not_call)
def bitwise_not(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Each integer with its bits inverted; the logical not of a bool."""
    return om_bitwise_not_call(input, out)


@om_calling(om_ceil_call)
def ceil(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Each element rounded up to an integer."""
    return om_ceil_call(input, out)


@om_calling(om_cos_call)
def cos(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The cosine of each element, an angle in radians."""
    return om_cos_call(input, out)


@om_calling(om_cosh_call)
def cosh(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The hyperbolic cosine of each element."""
    return om_cosh_call(input, out)


@om_calling(om_deg2rad_call)
def deg2rad(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Degrees as radians."""
    return om_deg2rad_call(input, out)


@om_calling(om_digamma_call)
def digamma(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The derivative of lgamma at each element."""
    return om_digamma_call(input, out)


@om_calling(om_erf_call)
def erf(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The error function of each element."""
    return om_erf_call(input, out)


@om_calling(om_erfc_call)
def erfc(input: ArrayLike, *, out: Array | None = None) -> Array:
    """1 - erf(input), still accurate where that is tiny."""
    return om_erfc_call(input, out)


@om_calling(om_erfinv_call)
def erfinv(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The number whose erf is each element."""
    return om_erfinv_call(input, out)


@om_calling(om_exp_call)
def exp(input: ArrayLike, *, out: Array | None = None) -> Array:
    """e to the power of each element."""
    return om_exp_call(input, out)


@om_calling(om_exp2_call)
def exp2(input: ArrayLike, *, out: Array | None = None) -> Array:
    """2 to the power of each element."""
    return om_exp2_call(input, out)


@om_calling(om_expm1_call)
def expm1(input: ArrayLike, *, out: Array | None = None) -> Array:
    """exp(input) - 1, still accurate near 0."""
    return om_expm1_call(input, out)


@om_calling(om_floor_call)
def floor(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Each element rounded down to an integer."""
    return om_floor_call(input, out)


@om_calling(om_frac_call)
def frac(input: ArrayLike, *, out: Array | None = None) -> Array:
    """input - trunc(input), which has the sign of the input."""
    return om_frac_call(input, out)


@om_calling(om_isfinite_call)
def isfinite(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether each element is neither infinite nor NaN."""
    return om_isfinite_call(input, out)


@om_calling(om_isinf_call)
def isinf(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether each element is infinite, of either sign."""
    return om_isinf_call(input, out)


@om_calling(om_isnan_call)
def isnan(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether each element is NaN."""
    return om_isnan_call(input, out)


@om_calling(om_isneginf_call)
def isneginf(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether each element is -inf."""
    return om_isneginf_call(input, out)


@om_calling(om_isposinf_call)
def isposinf(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether each element is +inf."""
    return om_isposinf_call(input, out)


@om_calling(om_lgamma_call)
def lgamma(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The natural logarithm of the magnitude of the gamma function."""
    return om_lgamma_call(input, out)


@om_calling(om_log_call)
def log(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The natural logarithm of each element."""
    return om_log_call(input, out)


@om_calling(om_log10_call)
def log10(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The base 10 logarithm of each element."""
    return om_log10_call(input, out)


@om_calling(om_log1p_call)
def log1p(input: ArrayLike, *, out: Array | None = None) -> Array:
    """log(1 + input), still accurate near 0."""
    return om_log1p_call(input, out)


@om_calling(om_log2_call)
def log2(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The base 2 logarithm of each element."""
    return om_log2_call(input, out)


@om_calling(om_logical_not_call)
def logical_not(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether each element is zero."""
    return om_logical_not_call(input, out)


@om_calling(om_logit_call)
def logit(input: ArrayLike, eps: Scalar | None = None, *, out: Array | None = None) -> Array:
    """log(input / (1 - input)), after clamping the input to [eps, 1 - eps] if eps is given. It is NaN
    outside [0, 1].
    """
    return om_logit_call(input, eps, out)


@om_calling(om_nan_to_num_call)
def nan_to_num(
    input: ArrayLike, nan: Scalar | None = 0.0, posinf: Scalar | None = None,
    neginf: Scalar | None = None, *, out: Array | None = None
) -> Array:
    """Replaces NaN and the infinities, by default with 0 and the dtype's extreme finite values."""
    return om_nan_to_num_call(input, nan, posinf, neginf, out)


@om_calling(om_neg_call)
def neg(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Each element with its sign changed."""
    return om_neg_call(input, out)


@om_calling(om_positive_call)
def positive(input: ArrayLike) -> Array:
    """A view of the input, unchanged."""
    return om_positive_call(input)


@om_calling(om_rad2deg_call)
def rad2deg(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Radians as degrees."""
    return om_rad2deg_call(input, out)


@om_calling(om_reciprocal_call)
def reciprocal(input: ArrayLike, *, out: Array | None = None) -> Array:
    """1 / input."""
    return om_reciprocal_call(input, out)


@om_calling(om_round_call)
def round(input: ArrayLike, *, decimals: Int = 0, out: Array | None = None) -> Array:
    """Each element rounded to so many decimal places, ties to even. Negative decimals round to tens,
    hundreds and so on.
    """
    return om_round_call(input, decimals, out)


@om_calling(om_rsqrt_call)
def rsqrt(input: ArrayLike, *, out: Array | None = None) -> Array:
    """1 / sqrt(input)."""
    return om_rsqrt_call(input, out)


@om_calling(om_sign_call)
def sign(input: ArrayLike, *, out: Array | None = None) -> Array:
    """1 where an element is positive, -1 where it is negative, and 0 for zeros and NaN."""
    return om_sign_call(input, out)


@om_calling(om_signbit_call)
def signbit(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether each element's sign is negative, as that of -0.0 is."""
    return om_signbit_call(input, out)


@om_calling(om_sin_call)
def sin(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The sine of each element, an angle in radians."""
    return om_sin_call(input, out)


@om_calling(om_sinc_call)
def sinc(input: ArrayLike, *, out: Array | None = None) -> Array:
    """sin(pi * input) / (pi * input), and 1 at 0."""
    return om_sinc_call(input, out)


@om_calling(om_sinh_call)
def sinh(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The hyperbolic sine of each element."""
    return om_sinh_call(input, out)


@om_calling(om_sqrt_call)
def sqrt(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The square root of each element."""
    return om_sqrt_call(input, out)


@om_calling(om_square_call)
def square(input: ArrayLike, *, out: Array | None = None) -> Array:
    """input * input."""
    return om_square_call(input, out)


@om_calling(om_tan_call)
def tan(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The tangent of each element, an angle in radians."""
    return om_tan_call(input, out)


@om_calling(om_trunc_call)
def trunc(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Each element rounded towards zero to an integer."""
    return om_trunc_call(input, out)


@om_calling(om_add_call)
def add(
    input: ArrayLike, other: ArrayLike, *, alpha: Scalar = 1, out: Array | None = None
) -> Array:
    """input + alpha * other."""
    return om_add_call(input, other, alpha, out)


@om_calling(om_addcdiv_call)
def addcdiv(
    input: ArrayLike, tensor1: ArrayLike, tensor2: ArrayLike, *, value: Scalar = 1,
    out: Array | None = None
) -> Array:
    """input + value * tensor1 / tensor2."""
    return om_addcdiv_call(input, tensor1, tensor2, value, out)


@om_calling(om_addcmul_call)
def addcmul(
    input: ArrayLike, tensor1: ArrayLike, tensor2: ArrayLike, *, value: Scalar = 1,
    out: Array | None = None
) -> Array:
    """input + value * tensor1 * tensor2."""
    return om_addcmul_call(input, tensor1, tensor2, value, out)


@om_calling(om_atan2_call)
def atan2(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The angle, from -pi to pi, of the point at x = other and y = input."""
    return om_atan2_call(input, other, out)


@om_calling(om_bitwise_and_call)
def bitwise_and(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input & other, bit by bit."""
    return om_bitwise_and_call(input, other, out)


@om_calling(om_bitwise_left_shift_call)
def bitwise_left_shift(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input << other. A negative count, or one of the dtype's width or more, gives 0."""
    return om_bitwise_left_shift_call(input, other, out)


@om_calling(om_bitwise_or_call)
def bitwise_or(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input | other, bit by bit."""
    return om_bitwise_or_call(input, other, out)


@om_calling(om_bitwise_right_shift_call)
def bitwise_right_shift(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input >> other, keeping the sign. A negative count, or one of the dtype's width or more, gives 0
    or -1.
    """
    return om_bitwise_right_shift_call(input, other, out)


@om_calling(om_bitwise_xor_call)
def bitwise_xor(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input ^ other, bit by bit."""
    return om_bitwise_xor_call(input, other, out)


@om_calling(om_clamp_call)
def clamp(
    input: ArrayLike, min: ArrayLike | None = None, max: ArrayLike | None = None, *,
    out: Array | None = None
) -> Array:
    """Each element raised to at least min, then lowered to at most max. NaN in any of them gives NaN."""
    return om_clamp_call(input, min, max, out)


@om_calling(om_clamp_max_call)
def clamp_max(input: ArrayLike, max: ArrayLike, *, out: Array | None = None) -> Array:
    """Each element lowered to at most max; NaN if either is NaN."""
    return om_clamp_max_call(input, max, out)


@om_calling(om_clamp_min_call)
def clamp_min(input: ArrayLike, min: ArrayLike, *, out: Array | None = None) -> Array:
    """Each element raised to at least min; NaN if either is NaN."""
    return om_clamp_min_call(input, min, out)


@om_calling(om_copysign_call)
def copysign(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The magnitude of input with the sign of other."""
    return om_copysign_call(input, other, out)


@om_calling(om_div_call)
def div(
    input: ArrayLike, other: ArrayLike, *, rounding_mode: Literal['trunc', 'floor'] | None = None,
    out: Array | None = None
) -> Array:
    """input / other. With a rounding mode the quotient is rounded to an integer, towards zero or
    downwards, and integers stay integers; dividing one by zero then raises.
    """
    return om_div_call(input, other, rounding_mode, out)


@om_calling(om_eq_call)
def eq(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether input == other, for each pair."""
    return om_eq_call(input, other, out)


@om_calling(om_floor_divide_call)
def floor_divide(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input / other, rounded down to an integer. Dividing an integer by zero raises."""
    return om_floor_divide_call(input, other, out)


@om_calling(om_fmax_call)
def fmax(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The larger of each pair; NaN only if both are NaN."""
    return om_fmax_call(input, other, out)


@om_calling(om_fmin_call)
def fmin(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The smaller of each pair; NaN only if both are NaN."""
    return om_fmin_call(input, other, out)


@om_calling(om_fmod_call)
def fmod(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """What a division rounded towards zero leaves over, which has the sign of input. Dividing an
    integer by zero raises.
    """
    return om_fmod_call(input, other, out)


@om_calling(om_gcd_call)
def gcd(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The greatest common divisor of each pair, and 0 for two zeros."""
    return om_gcd_call(input, other, out)


@om_calling(om_ge_call)
def ge(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether input >= other, for each pair."""
    return om_ge_call(input, other, out)


@om_calling(om_gt_call)
def gt(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether input > other, for each pair."""
    return om_gt_call(input, other, out)


@om_calling(om_heaviside_call)
def heaviside(input: ArrayLike, values: ArrayLike, *, out: Array | None = None) -> Array:
    """1 where input is positive, values where it is zero, and 0 elsewhere."""
    return om_heaviside_call(input, values, out)


@om_calling(om_hypot_call)
def hypot(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """sqrt(input ** 2 + other ** 2), though the squares may be out of range."""
    return om_hypot_call(input, other, out)


@om_calling(om_isclose_call)
def isclose(
    input: ArrayLike, other: ArrayLike, rtol: Scalar = 1e-05, atol: Scalar = 1e-08,
    equal_nan: bool = False, *, out: Array | None = None
) -> Array:
    """Whether abs(input - other) <= atol + rtol * abs(other). An infinity is close only to itself, and
    NaN only to NaN and only with equal_nan.
    """
    return om_isclose_call(input, other, rtol, atol, equal_nan, out)


@om_calling(om_lcm_call)
def lcm(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The least common multiple of each pair, and 0 if either is 0."""
    return om_lcm_call(input, other, out)


@om_calling(om_le_call)
def le(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether input <= other, for each pair."""
    return om_le_call(input, other, out)


@om_calling(om_lerp_call)
def lerp(input: ArrayLike, end: ArrayLike, weight: ArrayLike, *, out: Array | None = None) -> Array:
    """input + weight * (end - input), which is exactly input at weight 0 and exactly end at 1."""
    return om_lerp_call(input, end, weight, out)


@om_calling(om_logaddexp_call)
def logaddexp(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """log(exp(input) + exp(other)), though the exponentials may be out of range."""
    return om_logaddexp_call(input, other, out)


@om_calling(om_logical_and_call)
def logical_and(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether both of each pair are non-zero."""
    return om_logical_and_call(input, other, out)


@om_calling(om_logical_or_call)
def logical_or(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether either of each pair is non-zero."""
    return om_logical_or_call(input, other, out)


@om_calling(om_logical_xor_call)
def logical_xor(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether exactly one of each pair is non-zero."""
    return om_logical_xor_call(input, other, out)


@om_calling(om_lt_call)
def lt(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether input < other, for each pair."""
    return om_lt_call(input, other, out)


@om_calling(om_maximum_call)
def maximum(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The larger of each pair; NaN if either is NaN."""
    return om_maximum_call(input, other, out)


@om_calling(om_minimum_call)
def minimum(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The smaller of each pair; NaN if either is NaN."""
    return om_minimum_call(input, other, out)


@om_calling(om_mul_call)
def mul(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input * other."""
    return om_mul_call(input, other, out)


@om_calling(om_ne_call)
def ne(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether input != other, for each pair."""
    return om_ne_call(input, other, out)


@om_calling(om_nextafter_call)
def nextafter(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The value of the dtype that is next to input, in the direction of other."""
    return om_nextafter_call(input, other, out)


@om_calling(om_pow_call)
def pow(input: ArrayLike, exponent: ArrayLike, *, out: Array | None = None) -> Array:
    """input to the power of exponent. Integer powers are exact until they wrap, and with an array of
    negative exponents they are rounded towards zero.
    """
    return om_pow_call(input, exponent, out)


@om_calling(om_remainder_call)
def remainder(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """What floor_divide leaves over, which has the sign of other. Dividing an integer by zero raises."""
    return om_remainder_call(input, other, out)


@om_calling(om_sub_call)
def sub(
    input: ArrayLike, other: ArrayLike, *, alpha: Scalar = 1, out: Array | None = None
) -> Array:
    """input - alpha * other."""
    return om_sub_call(input, other, alpha, out)


@om_calling(om_true_divide_call)
def true_divide(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input / other, which is floating for integers too."""
    return om_true_divide_call(input, other, out)


@om_calling(om_where__select_call)
def where__select(
    condition: ArrayLike, input: ArrayLike, other: ArrayLike, *, out: Array | None = None
) -> Array:
    """input where the condition holds, and other elsewhere."""
    return om_where__select_call(condition, input, other, out)


@om_calling(om_where__indices_call)
def where__indices(condition: ArrayLike) -> tuple[Array, ...]:
    """The positions at which the condition holds, as one array for each axis."""
    return om_where__indices_call(condition)


@om_calling(om_xlogy_call)
def xlogy(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input * log(other), but 0 where input is 0 and other is not NaN."""
    return om_xlogy_call(input, other, out)


@om_calling(om_celu_call, unless='inplace')
def celu(
    input: ArrayLike, alpha: Scalar = 1.0, inplace: bool = False, *, out: Array | None = None
) -> Array:
    """Each positive element, and alpha * expm1(input / alpha) for the others."""
    if inplace is not False:
        return om_in_place(om_celu_call, inplace, input, alpha, inplace, out)
    return om_celu_call(input, alpha, inplace, out)


@om_calling(om_elu_call, unless='inplace')
def elu(
    input: ArrayLike, alpha: Scalar = 1.0, inplace: bool = False, *, out: Array | None = None
) -> Array:
    """Each positive element, and alpha * expm1(input) for the others."""
    if inplace is not False:
        return om_in_place(om_elu_call, inplace, input, alpha, inplace, out)
    return om_elu_call(input, alpha, inplace, out)


@om_calling(om_gelu_call)
def gelu(
    input: ArrayLike, *, approximate: Literal['none', 'tanh'] = "none", out: Array | None = None
) -> Array:
    """The input times the standard normal distribution function of it, or a tanh fit to that."""
    return om_gelu_call(input, approximate, out)


@om_calling(om_glu_call)
def glu(input: ArrayLike, dim: Int = -1, *, out: Array | None = None) -> Array:
    """The first half of the input along dim, times the sigmoid of the second half."""
    return om_glu_call(input, dim, out)


@om_calling(om_hardshrink_call)
def hardshrink(input: ArrayLike, lambd: Scalar = 0.5, *, out: Array | None = None) -> Array:
    """Each element, or 0 if its magnitude is at most lambd."""
    return om_hardshrink_call(input, lambd, out)


@om_calling(om_hardsigmoid_call, unless='inplace')
def hardsigmoid(input: ArrayLike, inplace: bool = False, *, out: Array | None = None) -> Array:
    """(input + 3) / 6, held between 0 and 1."""
    if inplace is not False:
        return om_in_place(om_hardsigmoid_call, inplace, input, inplace, out)
    return om_hardsigmoid_call(input, inplace, out)


@om_calling(om_hardswish_call, unless='inplace')
def hardswish(input: ArrayLike, inplace: bool = False, *, out: Array | None = None) -> Array:
    """input * hardsigmoid(input)."""
    if inplace is not False:
        return om_in_place(om_hardswish_call, inplace, input, inplace, out)
    return om_hardswish_call(input, inplace, out)


@om_calling(om_hardtanh_call, unless='inplace')
def hardtanh(
    input: ArrayLike, min_val: Scalar = -1.0, max_val: Scalar = 1.0, inplace: bool = False, *,
    out: Array | None = None
) -> Array:
    """Each element, held between min_val and max_val."""
    if inplace is not False:
        return om_in_place(om_hardtanh_call, inplace, input, min_val, max_val, inplace, out)
    return om_hardtanh_call(input, min_val, max_val, inplace, out)


@om_calling(om_leaky_relu_call, unless='inplace')
def leaky_relu(
    input: ArrayLike, negative_slope: Scalar = 0.01, inplace: bool = False, *,
    out: Array | None = None
) -> Array:
    """Each positive element, and the others times negative_slope."""
    if inplace is not False:
        return om_in_place(om_leaky_relu_call, inplace, input, negative_slope, inplace, out)
    return om_leaky_relu_call(input, negative_slope, inplace, out)


@om_calling(om_logsigmoid_call)
def logsigmoid(input: ArrayLike, *, out: Array | None = None) -> Array:
    """log(sigmoid(input)), still accurate where the sigmoid rounds to 0 or 1."""
    return om_logsigmoid_call(input, out)


@om_calling(om_mish_call, unless='inplace')
def mish(input: ArrayLike, inplace: bool = False, *, out: Array | None = None) -> Array:
    """input * tanh(softplus(input))."""
    if inplace is not False:
        return om_in_place(om_mish_call, inplace, input, inplace, out)
    return om_mish_call(input, inplace, out)


@om_calling(om_prelu_call)
def prelu(input: ArrayLike, weight: ArrayLike, *, out: Array | None = None) -> Array:
    """Each positive element, and the others times a weight, of which there is one in all or one for
    each channel along axis 1.
    """
    return om_prelu_call(input, weight, out)


@om_calling(om_relu_call, unless='inplace')
def relu(input: ArrayLike, inplace: bool = False, *, out: Array | None = None) -> Array:
    """Each element, or 0 if it is negative."""
    if inplace is not False:
        return om_in_place(om_relu_call, inplace, input, inplace, out)
    return om_relu_call(input, inplace, out)


@om_calling(om_relu6_call, unless='inplace')
def relu6(input: ArrayLike, inplace: bool = False, *, out: Array | None = None) -> Array:
    """Each element, held between 0 and 6."""
    if inplace is not False:
        return om_in_place(om_relu6_call, inplace, input, inplace, out)
    return om_relu6_call(input, inplace, out)


@om_calling(om_selu_call, unless='inplace')
def selu(input: ArrayLike, inplace: bool = False, *, out: Array | None = None) -> Array:
    """elu with alpha near 1.673, times about 1.051, which keeps a unit variance."""
    if inplace is not False:
        return om_in_place(om_selu_call, inplace, input, inplace, out)
    return om_selu_call(input, inplace, out)


@om_calling(om_sigmoid_call)
def sigmoid(input: ArrayLike, *, out: Array | None = None) -> Array:
    """1 / (1 + exp(-input))."""
    return om_sigmoid_call(input, out)


@om_calling(om_silu_call, unless='inplace')
def silu(input: ArrayLike, inplace: bool = False, *, out: Array | None = None) -> Array:
    """input * sigmoid(input)."""
    if inplace is not False:
        return om_in_place(om_silu_call, inplace, input, inplace, out)
    return om_silu_call(input, inplace, out)


@om_calling(om_softplus_call)
def softplus(
    input: ArrayLike, beta: Scalar = 1.0, threshold: Scalar = 20.0, *, out: Array | None = None
) -> Array:
    """log(1 + exp(beta * input)) / beta, or the input itself where beta * input > threshold."""
    return om_softplus_call(input, beta, threshold, out)


@om_calling(om_softshrink_call)
def softshrink(input: ArrayLike, lambd: Scalar = 0.5, *, out: Array | None = None) -> Array:
    """Each element moved towards 0 by lambd, or 0 if it is nearer than that."""
    return om_softshrink_call(input, lambd, out)


@om_calling(om_softsign_call)
def softsign(input: ArrayLike, *, out: Array | None = None) -> Array:
    """input / (1 + abs(input))."""
    return om_softsign_call(input, out)


@om_calling(om_tanh_call)
def tanh(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The hyperbolic tangent of each element."""
    return om_tanh_call(input, out)


@om_calling(om_tanhshrink_call)
def tanhshrink(input: ArrayLike, *, out: Array | None = None) -> Array:
    """input - tanh(input), still accurate near 0."""
    return om_tanhshrink_call(input, out)


@om_calling(om_threshold_call, unless='inplace')
def threshold(
    input: ArrayLike, threshold: Scalar, value: Scalar, inplace: bool = False, *,
    out: Array | None = None
) -> Array:
    """Each element, or value if it is at most threshold."""
    if inplace is not False:
        return om_in_place(om_threshold_call, inplace, input, threshold, value, inplace, out)
    return om_threshold_call(input, threshold, value, inplace, out)


@om_calling(om_sum_call)
def sum(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The sum over dim, or over everything. Integers and bools are summed as int64."""
    return om_sum_call(input, dim, keepdim, dtype, out)


@om_calling(om_sum_to_size_call)
def sum_to_size(input: ArrayLike, *size: Int | Ints) -> Array:
    """Undoes a broadcast from `size`, by summing. An input with dims and nothing to sum gives a view."""
    return om_sum_to_size_call(input, om_gathered(size))


@om_calling(om_mean_call)
def mean(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The mean over dim, or over everything."""
    return om_mean_call(input, dim, keepdim, dtype, out)


@om_calling(om_nansum_call)
def nansum(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """As `sum`, with NaN counted as 0."""
    return om_nansum_call(input, dim, keepdim, dtype, out)


@om_calling(om_nanmean_call)
def nanmean(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The mean of the elements that are not NaN; NaN if there are none."""
    return om_nanmean_call(input, dim, keepdim, dtype, out)


@om_calling(om_count_nonzero_call)
def count_nonzero(input: ArrayLike, dim: Ints | None = None, *, out: Array | None = None) -> Array:
    """How many elements over dim, or in all, are not zero."""
    return om_count_nonzero_call(input, dim, out)


@om_calling(om_trace_call)
def trace(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The sum of a matrix's diagonal. Integers and bools are summed as int64."""
    return om_trace_call(input, out)


@om_calling(om_prod_call)
def prod(
    input: ArrayLike, dim: Int | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The product over dim, or over everything. Integers and bools are multiplied as int64."""
    return om_prod_call(input, dim, keepdim, dtype, out)


@om_calling(om_logsumexp_call)
def logsumexp(
    input: ArrayLike, dim: Ints | None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """The logarithm of the sum of exponentials over dim, without overflow."""
    return om_logsumexp_call(input, dim, keepdim, out)


@om_calling(om_amax_call)
def amax(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """The largest element over dim, or over everything; NaN if there is one. Ties share the gradient."""
    return om_amax_call(input, dim, keepdim, out)


@om_calling(om_amin_call)
def amin(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """The smallest element over dim, or over everything; NaN if there is one. Ties share the gradient."""
    return om_amin_call(input, dim, keepdim, out)


@om_calling(om_aminmax_call)
def aminmax(
    input: ArrayLike, *, dim: Int | None = None, keepdim: bool = False,
    out: Sequence[Array] | None = None
) -> om_aminmax_result:
    """The results of `amin` and `amax`, from one reading of the input."""
    return om_aminmax_call(input, dim, keepdim, out)


@om_calling(om_argmax_call)
def argmax(
    input: ArrayLike, dim: Int | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """Where the first NaN, or else the first largest element, is along dim or in row-major order."""
    return om_argmax_call(input, dim, keepdim, out)


@om_calling(om_argmin_call)
def argmin(
    input: ArrayLike, dim: Int | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """Where the first NaN, or else the first smallest element, is along dim or in row-major order."""
    return om_argmin_call(input, dim, keepdim, out)


@om_calling(om_max__all_call)
def max__all(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The largest element; NaN if there is one."""
    return om_max__all_call(input, out)


@om_calling(om_max__dim_call)
def max__dim(
    input: ArrayLike, dim: Int, keepdim: bool = False, *, out: Sequence[Array] | None = None
) -> om_max__dim_result:
    """The first NaN, or else the first largest element, along dim, and where it is."""
    return om_max__dim_call(input, dim, keepdim, out)


@om_calling(om_max__other_call)
def max__other(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The larger of each pair of elements, as `maximum` gives it."""
    return om_max__other_call(input, other, out)


@om_calling(om_min__all_call)
def min__all(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The smallest element; NaN if there is one."""
    return om_min__all_call(input, out)


@om_calling(om_min__dim_call)
def min__dim(
    input: ArrayLike, dim: Int, keepdim: bool = False, *, out: Sequence[Array] | None = None
) -> om_min__dim_result:
    """The first NaN, or else the first smallest element, along dim, and where it is."""
    return om_min__dim_call(input, dim, keepdim, out)


@om_calling(om_min__other_call)
def min__other(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The smaller of each pair of elements, as `minimum` gives it."""
    return om_min__other_call(input, other, out)


@om_calling(om_all_call)
def all(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """Whether every element over dim is non-zero. `dim=()` reduces nothing."""
    return om_all_call(input, dim, keepdim, out)


@om_calling(om_any_call)
def any(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """Whether some element over dim is non-zero. `dim=()` reduces nothing."""
    return om_any_call(input, dim, keepdim, out)


@om_calling(om_equal_call)
def equal(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether two arrays have the same shape and equal elements, as a 0-dim bool. NaN equals nothing."""
    return om_equal_call(input, other, out)


@om_calling(om_allclose_call)
def allclose(
    input: ArrayLike, other: ArrayLike, rtol: Scalar = 1e-05, atol: Scalar = 1e-08,
    equal_nan: bool = False, *, out: Array | None = None
) -> Array:
    """Whether `isclose` holds for every pair of elements, as a 0-dim bool."""
    return om_allclose_call(input, other, rtol, atol, equal_nan, out)


@om_calling(om_var_call)
def var(
    input: ArrayLike, dim: Ints | None = None, unbiased: bool | None = None, keepdim: bool = False,
    *, correction: Scalar | None = None, out: Array | None = None
) -> Array:
    """The sum of squared deviations from the mean, over max(0, n - correction). The correction is 1
    unless it is given, or unbiased is false.
    """
    return om_var_call(input, dim, unbiased, keepdim, correction, out)


@om_calling(om_std_call)
def std(
    input: ArrayLike, dim: Ints | None = None, unbiased: bool | None = None, keepdim: bool = False,
    *, correction: Scalar | None = None, out: Array | None = None
) -> Array:
    """The square root of `var`."""
    return om_std_call(input, dim, unbiased, keepdim, correction, out)


@om_calling(om_var_mean_call)
def var_mean(
    input: ArrayLike, dim: Ints | None = None, unbiased: bool | None = None, keepdim: bool = False,
    *, correction: Scalar | None = None, out: Sequence[Array] | None = None
) -> om_var_mean_result:
    """The results of `var` and `mean`, from one reading of the input."""
    return om_var_mean_call(input, dim, unbiased, keepdim, correction, out)


@om_calling(om_std_mean_call)
def std_mean(
    input: ArrayLike, dim: Ints | None = None, unbiased: bool | None = None, keepdim: bool = False,
    *, correction: Scalar | None = None, out: Sequence[Array] | None = None
) -> om_std_mean_result:
    """The results of `std` and `mean`, from one reading of the input."""
    return om_std_mean_call(input, dim, unbiased, keepdim, correction, out)


@om_calling(om_vector_norm_call)
def vector_norm(
    x: ArrayLike, ord: Scalar = 2, dim: Ints | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """`sum(abs(x) ** ord) ** (1 / ord)` over dim, or over everything, without overflow. An ord of inf
    or -inf gives the largest or smallest magnitude, and 0 the number of non-zero elements.
    """
    return om_vector_norm_call(x, ord, dim, keepdim, dtype, out)


@om_calling(om_norm__p_call)
def norm__p(
    input: ArrayLike, p: Scalar | None = None, dim: Ints | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The `vector_norm` of order p, or 2."""
    return om_norm__p_call(input, p, dim, keepdim, dtype, out)


@om_calling(om_norm__named_call)
def norm__named(
    input: ArrayLike, p: Literal['fro', 'nuc'], dim: Ints | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The Frobenius norm, which is that of order 2, or the sum of the singular values of matrices."""
    return om_norm__named_call(input, p, dim, keepdim, dtype, out)


@om_calling(om_cumsum_call)
def cumsum(
    input: ArrayLike, dim: Int, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """Running sums along dim. Integers and bools are summed as int64."""
    return om_cumsum_call(input, dim, dtype, out)


@om_calling(om_cumprod_call)
def cumprod(
    input: ArrayLike, dim: Int, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """Running products along dim. Integers and bools are multiplied as int64."""
    return om_cumprod_call(input, dim, dtype, out)


@om_calling(om_cummax_call)
def cummax(input: ArrayLike, dim: Int, *, out: Sequence[Array] | None = None) -> om_cummax_result:
    """The largest element so far along dim, and where it last was. A NaN is kept from then on."""
    return om_cummax_call(input, dim, out)


@om_calling(om_cummin_call)
def cummin(input: ArrayLike, dim: Int, *, out: Sequence[Array] | None = None) -> om_cummin_result:
    """The smallest element so far along dim, and where it last was. A NaN is kept from then on."""
    return om_cummin_call(input, dim, out)


@om_calling(om_logcumsumexp_call)
def logcumsumexp(input: ArrayLike, dim: Int, *, out: Array | None = None) -> Array:
    """The logarithm of the running sums of exponentials along dim, without overflow."""
    return om_logcumsumexp_call(input, dim, out)


@om_calling(om_diff_call)
def diff(
    input: ArrayLike, n: Int = 1, dim: Int = -1, prepend: ArrayLike | None = None,
    append: ArrayLike | None = None, *, out: Array | None = None
) -> Array:
    """Each element less the one before it along dim, n times over; for bools, whether the two differ.
    prepend and append are first joined to the input, unless n is 0.
    """
    return om_diff_call(input, n, dim, prepend, append, out)


@om_calling(om_sort_call)
def sort(
    input: ArrayLike, dim: Int = -1, descending: bool = False, *, stable: bool | None = False,
    out: Sequence[Array] | None = None
) -> om_sort_result:
    """The elements in order along dim, and where each was. NaN is largest. The sort is always stable."""
    return om_sort_call(input, dim, descending, stable, out)


@om_calling(om_argsort_call)
def argsort(
    input: ArrayLike, dim: Int = -1, descending: bool = False, *, stable: bool = False,
    out: Array | None = None
) -> Array:
    """The indices that `sort` gives."""
    return om_argsort_call(input, dim, descending, stable, out)


@om_calling(om_topk_call)
def topk(
    input: ArrayLike, k: Int, dim: Int = -1, largest: bool = True, sorted: bool = True, *,
    out: Sequence[Array] | None = None
) -> om_topk_result:
    """The k largest or smallest elements along dim, best first. NaN is largest; ties go by position."""
    return om_topk_call(input, k, dim, largest, sorted, out)


@om_calling(om_kthvalue_call)
def kthvalue(
    input: ArrayLike, k: Int, dim: Int = -1, keepdim: bool = False, *,
    out: Sequence[Array] | None = None
) -> om_kthvalue_result:
    """The element that `sort` would put kth along dim, counting from 1, and where it is."""
    return om_kthvalue_call(input, k, dim, keepdim, out)


@om_calling(om_median__all_call)
def median__all(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The middle element, or the lower of two; NaN if there is one. Ties share the gradient."""
    return om_median__all_call(input, out)


@om_calling(om_median__dim_call)
def median__dim(
    input: ArrayLike, dim: Int, keepdim: bool = False, *, out: Sequence[Array] | None = None
) -> om_median__dim_result:
    """The middle element along dim, or the lower of two, and where it is; the first NaN if there is one."""
    return om_median__dim_call(input, dim, keepdim, out)


@om_calling(om_nanmedian__all_call)
def nanmedian__all(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The middle element, or the lower of two; NaN is left out. Ties share the gradient."""
    return om_nanmedian__all_call(input, out)


@om_calling(om_nanmedian__dim_call)
def nanmedian__dim(
    input: ArrayLike, dim: Int, keepdim: bool = False, *, out: Sequence[Array] | None = None
) -> om_nanmedian__dim_result:
    """The middle element along dim, or the lower of two, and where it is; NaN is left out."""
    return om_nanmedian__dim_call(input, dim, keepdim, out)


@om_calling(om_mode_call)
def mode(
    input: ArrayLike, dim: Int = -1, keepdim: bool = False, *, out: Sequence[Array] | None = None
) -> om_mode_result:
    """The commonest element along dim, or the smallest of several, and where it last is."""
    return om_mode_call(input, dim, keepdim, out)


@om_calling(om_quantile_call)
def quantile(
    input: ArrayLike, q: ArrayLike, dim: Int | None = None, keepdim: bool = False, *,
    interpolation: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'] = "linear",
    out: Array | None = None
) -> Array:
    """The value a fraction q of the way through the sorted elements, along dim or of them all; NaN if
    one is. `interpolation` says what lies between two. If q is 1-D, it is the result's first axis.
    """
    return om_quantile_call(input, q, dim, keepdim, interpolation, out)


@om_calling(om_unique__values_call)
def unique__values(
    input: ArrayLike, sorted: bool = True, return_inverse: Literal[False] = False,
    return_counts: Literal[False] = False, dim: Int | None = None, *, out: Array | None = None
) -> Array:
    """The distinct elements, or slices along dim, always in order. Each NaN is distinct."""
    return om_unique__values_call(input, sorted, return_inverse, return_counts, dim, out)


@om_calling(om_unique__inverse_call)
def unique__inverse(
    input: ArrayLike, sorted: bool = True, return_inverse: Literal[True] = True,
    return_counts: Literal[False] = False, dim: Int | None = None, *,
    out: Sequence[Array] | None = None
) -> om_unique__inverse_result:
    """Also, for each element or slice of the input, which of those it is."""
    return om_unique__inverse_call(input, sorted, return_inverse, return_counts, dim, out)


@om_calling(om_unique__counts_call)
def unique__counts(
    input: ArrayLike, sorted: bool = True, return_inverse: Literal[False] = False,
    return_counts: Literal[True] = True, dim: Int | None = None, *,
    out: Sequence[Array] | None = None
) -> om_unique__counts_result:
    """Also how many times each occurs."""
    return om_unique__counts_call(input, sorted, return_inverse, return_counts, dim, out)


@om_calling(om_unique__both_call)
def unique__both(
    input: ArrayLike, sorted: bool = True, return_inverse: Literal[True] = True,
    return_counts: Literal[True] = True, dim: Int | None = None, *,
    out: Sequence[Array] | None = None
) -> om_unique__both_result:
    """Also both of these."""
    return om_unique__both_call(input, sorted, return_inverse, return_counts, dim, out)


@om_calling(om_unique_consecutive__values_call)
def unique_consecutive__values(
    input: ArrayLike, return_inverse: Literal[False] = False, return_counts: Literal[False] = False,
    dim: Int | None = None, *, out: Array | None = None
) -> Array:
    """The first of each run of equal elements, or of equal slices along dim."""
    return om_unique_consecutive__values_call(input, return_inverse, return_counts, dim, out)


@om_calling(om_unique_consecutive__inverse_call)
def unique_consecutive__inverse(
    input: ArrayLike, return_inverse: Literal[True] = True, return_counts: Literal[False] = False,
    dim: Int | None = None, *, out: Sequence[Array] | None = None
) -> om_unique_consecutive__inverse_result:
    """Also, for each element or slice of the input, which of those it is."""
    return om_unique_consecutive__inverse_call(input, return_inverse, return_counts, dim, out)


@om_calling(om_unique_consecutive__counts_call)
def unique_consecutive__counts(
    input: ArrayLike, return_inverse: Literal[False] = False, return_counts: Literal[True] = True,
    dim: Int | None = None, *, out: Sequence[Array] | None = None
) -> om_unique_consecutive__counts_result:
    """Also how many times each occurs."""
    return om_unique_consecutive__counts_call(input, return_inverse, return_counts, dim, out)


@om_calling(om_unique_consecutive__both_call)
def unique_consecutive__both(
    input: ArrayLike, return_inverse: Literal[True] = True, return_counts: Literal[True] = True,
    dim: Int | None = None, *, out: Sequence[Array] | None = None
) -> om_unique_consecutive__both_result:
    """Also both of these."""
    return om_unique_consecutive__both_call(input, return_inverse, return_counts, dim, out)


@om_calling(om_searchsorted_call)
def searchsorted(
    sorted_sequence: ArrayLike, input: ArrayLike, *, out_int32: bool = False, right: bool = False,
    side: Literal['left', 'right'] | None = None, sorter: ArrayLike | None = None,
    out: Array | None = None
) -> Array:
    """Where each element would go in the sequence to keep it sorted: before its equals or, on the
    right side, after them. NaN is largest. A sequence with more dims has a row for each row of the
    input. `sorter` gives the order of one that is not sorted.
    """
    return om_searchsorted_call(sorted_sequence, input, out_int32, right, side, sorter, out)


@om_calling(om_bucketize_call)
def bucketize(
    input: ArrayLike, boundaries: ArrayLike, *, out_int32: bool = False, right: bool = False,
    out: Array | None = None
) -> Array:
    """How many of the sorted boundaries are below each element or, if right, at most it."""
    return om_bucketize_call(input, boundaries, out_int32, right, out)


@om_calling(om_isin_call)
def isin(
    elements: ArrayLike, test_elements: ArrayLike, *, assume_unique: bool = False,
    invert: bool = False, out: Array | None = None
) -> Array:
    """Whether each element equals one of test_elements or, if invert, none. assume_unique changes nothing."""
    return om_isin_call(elements, test_elements, assume_unique, invert, out)


@om_calling(om_argwhere_call)
def argwhere(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The coordinates of the non-zero elements, one row for each, in row-major order."""
    return om_argwhere_call(input, out)


@om_calling(om_nonzero__rows_call)
def nonzero__rows(
    input: ArrayLike, *, as_tuple: Literal[False] = False, out: Array | None = None
) -> Array:
    """The coordinates of the non-zero elements, one row for each, in row-major order."""
    return om_nonzero__rows_call(input, as_tuple, out)


@om_calling(om_nonzero__axes_call)
def nonzero__axes(input: ArrayLike, *, as_tuple: Literal[True] = True) -> tuple[Array, ...]:
    """The same as one array for each axis. A 0-dim input counts as 1-D."""
    return om_nonzero__axes_call(input, as_tuple)


@om_calling(om_histc_call)
def histc(
    input: ArrayLike, bins: Int = 100, min: Scalar = 0.0, max: Scalar = 0.0, *,
    out: Array | None = None
) -> Array:
    """How many elements fall in each of `bins` equal bins from min to max, the last one closed. If min
    equals max the range is that of the data, widened by 1 each way if that is a point. NaN and
    elements outside the range are not counted.
    """
    return om_histc_call(input, bins, min, max, out)


@om_calling(om_histogram__count_call)
def histogram__count(
    input: ArrayLike, bins: Int = 100, *, range: Floats | None = None,
    weight: ArrayLike | None = None, density: bool = False, out: Sequence[Array] | None = None
) -> om_histogram__count_result:
    """The number or weight of the elements in each of `bins` equal bins, the last one closed, and the
    edges. The range is by default that of the data; a point is widened by 0.5 each way. With
    density, the histogram is scaled to an area of 1.
    """
    return om_histogram__count_call(input, bins, range, weight, density, out)


@om_calling(om_histogram__edges_call)
def histogram__edges(
    input: ArrayLike, bins: ArrayLike, *, weight: ArrayLike | None = None, density: bool = False,
    out: Sequence[Array] | None = None
) -> om_histogram__edges_result:
    """The same between the given edges, which must be in order."""
    return om_histogram__edges_call(input, bins, weight, density, out)


@om_calling(om_bincount_call)
def bincount(
    input: ArrayLike, weights: ArrayLike | None = None, minlength: Int = 0, *,
    out: Array | None = None
) -> Array:
    """How often each integer from 0 to the largest occurs, or the sum of its weights, in at least
    minlength bins. Weights give float32 if they are that, and float64 if not.
    """
    return om_bincount_call(input, weights, minlength, out)


@om_calling(om_batch_norm_call)
def batch_norm(
    input: ArrayLike, running_mean: Array | None, running_var: Array | None,
    weight: ArrayLike | None = None, bias: ArrayLike | None = None, training: bool = False,
    momentum: Scalar = 0.1, eps: Scalar = 1e-05, *, out: Array | None = None
) -> Array:
    """Normalises each channel (axis 1), then scales and shifts it. Training uses the batch's own mean
    and variance, and blends the mean and the unbiased variance into the running statistics in
    place. An input with no elements leaves them alone.
    """
    return om_batch_norm_call(
        input, running_mean, running_var, weight, bias, training, momentum, eps, out
    )


@om_calling(om_instance_norm_call)
def instance_norm(
    input: ArrayLike, running_mean: Array | None = None, running_var: Array | None = None,
    weight: ArrayLike | None = None, bias: ArrayLike | None = None, use_input_stats: bool = True,
    momentum: Scalar = 0.1, eps: Scalar = 1e-05, *, out: Array | None = None
) -> Array:
    """As `batch_norm`, but each sample is normalised by its own statistics, whose mean over the batch
    is blended into the running ones.
    """
    return om_instance_norm_call(
        input, running_mean, running_var, weight, bias, use_input_stats, momentum, eps, out
    )


@om_calling(om_group_norm_call)
def group_norm(
    input: ArrayLike, num_groups: Int, weight: ArrayLike | None = None,
    bias: ArrayLike | None = None, eps: Scalar = 1e-05, *, out: Array | None = None
) -> Array:
    """Normalises equal groups of each sample's channels (axis 1), then scales and shifts each channel."""
    return om_group_norm_call(input, num_groups, weight, bias, eps, out)


@om_calling(om_layer_norm_call)
def layer_norm(
    input: ArrayLike, normalized_shape: Ints, weight: ArrayLike | None = None,
    bias: ArrayLike | None = None, eps: Scalar = 1e-05, *, out: Array | None = None
) -> Array:
    """Normalises over the last axes, whose sizes are normalized_shape, then scales and shifts each element."""
    return om_layer_norm_call(input, normalized_shape, weight, bias, eps, out)


@om_calling(om_rms_norm_call)
def rms_norm(
    input: ArrayLike, normalized_shape: Ints, weight: ArrayLike | None = None,
    eps: Scalar | None = None, *, out: Array | None = None
) -> Array:
    """Divides by the root of eps plus the mean square over the last axes, whose sizes are
    normalized_shape, then scales each element. By default eps is the machine epsilon of float32, or
    of float64 for such an input.
    """
    return om_rms_norm_call(input, normalized_shape, weight, eps, out)


@om_calling(om_normalize_call)
def normalize(
    input: ArrayLike, p: Scalar = 2.0, dim: Ints | None = 1, eps: Scalar = 1e-12, *,
    out: Array | None = None
) -> Array:
    """Divides by the p-norm over dim, or by eps where that is larger."""
    return om_normalize_call(input, p, dim, eps, out)


@om_calling(om_softmax_call)
def softmax(
    input: ArrayLike, dim: Int, dtype: DTypeLike | None = None, *, out: Array | None = None
) -> Array:
    """exp(input), scaled to sum to 1 along dim."""
    return om_softmax_call(input, dim, dtype, out)


@om_calling(om_log_softmax_call)
def log_softmax(
    input: ArrayLike, dim: Int, dtype: DTypeLike | None = None, *, out: Array | None = None
) -> Array:
    """The logarithm of `softmax`, accurate where that would underflow."""
    return om_log_softmax_call(input, dim, dtype, out)


@om_calling(om_mse_loss_call)
def mse_loss(
    input: ArrayLike, target: ArrayLike, *, reduction: Literal['none', 'mean', 'sum'] = "mean",
    weight: ArrayLike | None = None, out: Array | None = None
) -> Array:
    """Squared differences, or their sum or mean. With weights, the mean is over the sum of those."""
    return om_mse_loss_call(input, target, reduction, weight, out)


@om_calling(om_l1_loss_call)
def l1_loss(
    input: ArrayLike, target: ArrayLike, *, reduction: Literal['none', 'mean', 'sum'] = "mean",
    weight: ArrayLike | None = None, out: Array | None = None
) -> Array:
    """Absolute differences, or their sum or mean. With weights, the mean is over the sum of those."""
    return om_l1_loss_call(input, target, reduction, weight, out)


@om_calling(om_smooth_l1_loss_call)
def smooth_l1_loss(
    input: ArrayLike, target: ArrayLike, *, reduction: Literal['none', 'mean', 'sum'] = "mean",
    beta: Scalar = 1.0, out: Array | None = None
) -> Array:
    """For each difference d, d ** 2 / (2 beta) within beta of 0 and |d| - beta / 2 beyond; or the sum or mean."""
    return om_smooth_l1_loss_call(input, target, reduction, beta, out)


@om_calling(om_huber_loss_call)
def huber_loss(
    input: ArrayLike, target: ArrayLike, reduction: Literal['none', 'mean', 'sum'] = "mean",
    delta: Scalar = 1.0, weight: ArrayLike | None = None, *, out: Array | None = None
) -> Array:
    """For each difference d, d ** 2 / 2 within delta of 0 and delta (|d| - delta / 2) beyond; or the sum or mean."""
    return om_huber_loss_call(input, target, reduction, delta, weight, out)


@om_calling(om_kl_div_call)
def kl_div(
    input: ArrayLike, target: ArrayLike, *,
    reduction: Literal['none', 'batchmean', 'mean', 'sum'] = "mean", log_target: bool = False,
    out: Array | None = None
) -> Array:
    """target * (log(target) - input), for an input of log-probabilities; or the sum, the mean, or the
    sum over the input's first size ('batchmean'). With log_target the target is a logarithm too.
    A target of probability 0 adds nothing.
    """
    return om_kl_div_call(input, target, reduction, log_target, out)


@om_calling(om_binary_cross_entropy_call)
def binary_cross_entropy(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None = None, *,
    reduction: Literal['none', 'mean', 'sum'] = "mean", out: Array | None = None
) -> Array:
    """-target log(input) - (1 - target) log(1 - input), times a weight; or the sum or mean. Both must
    lie between 0 and 1 unless their weight is 0, and each logarithm is held at -100 or above.
    """
    return om_binary_cross_entropy_call(input, target, weight, reduction, out)


@om_calling(om_binary_cross_entropy_with_logits_call)
def binary_cross_entropy_with_logits(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None = None, *,
    reduction: Literal['none', 'mean', 'sum'] = "mean", pos_weight: ArrayLike | None = None,
    out: Array | None = None
) -> Array:
    """`binary_cross_entropy` of sigmoid(input), accurate at any magnitude. pos_weight scales the
    part of the loss that the positive class gives.
    """
    return om_binary_cross_entropy_with_logits_call(
        input, target, weight, reduction, pos_weight, out
    )


@om_calling(om_nll_loss_call)
def nll_loss(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None = None, *,
    ignore_index: Int = -100, reduction: Literal['none', 'mean', 'sum'] = "mean",
    out: Array | None = None
) -> Array:
    """Minus the log-probability of each item's target class, times that class's weight; or the sum, or
    the sum over those weights ('mean'). Classes lie along axis 1, or along the only axis. An item
    whose target is ignore_index counts for nothing.
    """
    return om_nll_loss_call(input, target, weight, ignore_index, reduction, out)


@om_calling(om_cross_entropy_call)
def cross_entropy(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None = None, *,
    ignore_index: Int = -100, reduction: Literal['none', 'mean', 'sum'] = "mean",
    label_smoothing: Scalar = 0.0, out: Array | None = None
) -> Array:
    """`nll_loss` of the `log_softmax` over classes. A floating target of the input's shape gives each
    class's probability instead, and 'mean' is then over the items. label_smoothing moves that share
    of the target evenly onto all the classes.
    """
    return om_cross_entropy_call(
        input, target, weight, ignore_index, reduction, label_smoothing, out
    )


@om_calling(om_reshape_call)
def reshape(input: ArrayLike, shape: Ints) -> Array:
    """The same elements in a new shape, one size of which may be -1. A view where one exists."""
    return om_reshape_call(input, shape)


@om_calling(om_flatten_call)
def flatten(input: ArrayLike, start_dim: Int = 0, end_dim: Int = -1) -> Array:
    """The axes from start_dim to end_dim, both included, as one. A view where one exists."""
    return om_flatten_call(input, start_dim, end_dim)


@om_calling(om_unflatten_call)
def unflatten(input: ArrayLike, dim: Int, sizes: Ints) -> Array:
    """A view with dim split into axes of these sizes, one of which may be -1."""
    return om_unflatten_call(input, dim, sizes)


@om_calling(om_contiguous_call)
def contiguous(input: ArrayLike) -> Array:
    """The elements adjacent in row-major order. A view if they already are, and otherwise a copy."""
    return om_contiguous_call(input)


@om_calling(om_clone_call)
def clone(input: ArrayLike, *, out: Array | None = None) -> Array:
    """A copy, with its axes in the same order in memory."""
    return om_clone_call(input, out)


@om_calling(om_squeeze_call)
def squeeze(input: ArrayLike, dim: Ints | None = None) -> Array:
    """A view without the axes of size 1, or without those of them that dim names."""
    return om_squeeze_call(input, dim)


@om_calling(om_unsqueeze_call)
def unsqueeze(input: ArrayLike, dim: Int) -> Array:
    """A view with a new axis of size 1 at dim."""
    return om_unsqueeze_call(input, dim)


@om_calling(om_atleast_1d__one_call)
def atleast_1d__one(input: ArrayLike) -> Array:
    """A view of a 0-dim input with shape (1,), or of any other as it is."""
    return om_atleast_1d__one_call(input)


@om_calling(om_atleast_1d__several_call)
def atleast_1d__several(*tensors: ArrayLike | Arrays) -> tuple[Array, ...]:
    """The same for each of several."""
    return om_atleast_1d__several_call(om_gathered(tensors))


@om_calling(om_atleast_2d__one_call)
def atleast_2d__one(input: ArrayLike) -> Array:
    """A view with leading axes of size 1 added until there are two."""
    return om_atleast_2d__one_call(input)


@om_calling(om_atleast_2d__several_call)
def atleast_2d__several(*tensors: ArrayLike | Arrays) -> tuple[Array, ...]:
    """The same for each of several."""
    return om_atleast_2d__several_call(om_gathered(tensors))


@om_calling(om_transpose_call)
def transpose(input: ArrayLike, dim0: Int, dim1: Int) -> Array:
    """A view with two axes exchanged."""
    return om_transpose_call(input, dim0, dim1)


@om_calling(om_t_call)
def t(input: ArrayLike) -> Array:
    """A view of a matrix with its rows as columns. An input with fewer axes is left as it is."""
    return om_t_call(input)


@om_calling(om_permute_call)
def permute(input: ArrayLike, dims: Ints) -> Array:
    """A view whose axis i is the input's axis dims[i]."""
    return om_permute_call(input, dims)


@om_calling(om_movedim_call)
def movedim(input: ArrayLike, source: Ints, destination: Ints) -> Array:
    """A view with each source axis at its destination, and the others in their old order."""
    return om_movedim_call(input, source, destination)


@om_calling(om_expand_call)
def expand(input: ArrayLike, *size: Int | Ints) -> Array:
    """A view that repeats axes of size 1, and adds leading axes, up to size. -1 keeps an axis as it is."""
    return om_expand_call(input, om_gathered(size))


@om_calling(om_broadcast_to_call)
def broadcast_to(input: ArrayLike, size: Ints) -> Array:
    """A view of input broadcast to size, as expand gives."""
    return om_broadcast_to_call(input, size)


@om_calling(om_broadcast_tensors_call)
def broadcast_tensors(*tensors: ArrayLike | Arrays) -> tuple[Array, ...]:
    """A view of each tensor with the shape that they all broadcast to."""
    return om_broadcast_tensors_call(om_gathered(tensors))


@om_calling(om_select_call)
def select(input: ArrayLike, dim: Int, index: Int) -> Array:
    """A view of the slice at one position of dim, without that axis."""
    return om_select_call(input, dim, index)


@om_calling(om_narrow_call)
def narrow(input: ArrayLike, dim: Int, start: Int, length: Int) -> Array:
    """A view of length positions of dim, from start."""
    return om_narrow_call(input, dim, start, length)


@om_calling(om_unfold_dim_call)
def unfold_dim(input: ArrayLike, dimension: Int, size: Int, step: Int) -> Array:
    """A view of the windows of this size along dimension, step apart. Each lies along a new last axis."""
    return om_unfold_dim_call(input, dimension, size, step)


@om_calling(om_diagonal_call)
def diagonal(input: ArrayLike, offset: Int = 0, dim1: Int = 0, dim2: Int = 1) -> Array:
    """A view of a diagonal of dim1 and dim2, as a new last axis. A positive offset is above the main one."""
    return om_diagonal_call(input, offset, dim1, dim2)


@om_calling(om_diag_embed_call)
def diag_embed(
    input: ArrayLike, offset: Int = 0, dim1: Int = -2, dim2: Int = -1, *, out: Array | None = None
) -> Array:
    """Square matrices on dim1 and dim2, zero but for one diagonal, which holds the input's last axis."""
    return om_diag_embed_call(input, offset, dim1, dim2, out)


@om_calling(om_diag_call)
def diag(input: ArrayLike, diagonal: Int = 0, *, out: Array | None = None) -> Array:
    """The matrix with a vector along this diagonal, or a copy of this diagonal of a matrix."""
    return om_diag_call(input, diagonal, out)


@om_calling(om_tril_call)
def tril(input: ArrayLike, diagonal: Int = 0, *, out: Array | None = None) -> Array:
    """Each matrix of the last two axes with zeros above this diagonal."""
    return om_tril_call(input, diagonal, out)


@om_calling(om_triu_call)
def triu(input: ArrayLike, diagonal: Int = 0, *, out: Array | None = None) -> Array:
    """Each matrix of the last two axes with zeros below this diagonal."""
    return om_triu_call(input, diagonal, out)


@om_calling(om_split_call)
def split(tensor: ArrayLike, split_size_or_sections: Ints, dim: Int = 0) -> tuple[Array, ...]:
    """Views of consecutive pieces along dim: of these sizes, or all of one size but for a shorter last piece."""
    return om_split_call(tensor, split_size_or_sections, dim)


@om_calling(om_chunk_call)
def chunk(input: ArrayLike, chunks: Int, dim: Int = 0) -> tuple[Array, ...]:
    """Views of at most this many pieces of one size along dim. The last may be shorter."""
    return om_chunk_call(input, chunks, dim)


@om_calling(om_tensor_split_call)
def tensor_split(input: ArrayLike, indices_or_sections: Ints, dim: Int = 0) -> tuple[Array, ...]:
    """Views of the slices along dim between these indices; or, for one number, of that many pieces whose sizes differ by at most 1."""
    return om_tensor_split_call(input, indices_or_sections, dim)


@om_calling(om_unbind_call)
def unbind(input: ArrayLike, dim: Int = 0) -> tuple[Array, ...]:
    """A view of each slice along dim, without that axis."""
    return om_unbind_call(input, dim)


@om_calling(om_cat_call)
def cat(tensors: Arrays, dim: Int = 0, *, out: Array | None = None) -> Array:
    """Arrays laid end to end along dim. One of shape (0,) fits anywhere, and counts only for its dtype."""
    return om_cat_call(tensors, dim, out)


@om_calling(om_stack_call)
def stack(tensors: Arrays, dim: Int = 0, *, out: Array | None = None) -> Array:
    """Arrays of one shape side by side, along a new axis at dim."""
    return om_stack_call(tensors, dim, out)


@om_calling(om_hstack_call)
def hstack(tensors: Arrays, *, out: Array | None = None) -> Array:
    """Arrays laid end to end along their second axis, or along their first if the first array has no second."""
    return om_hstack_call(tensors, out)


@om_calling(om_vstack_call)
def vstack(tensors: Arrays, *, out: Array | None = None) -> Array:
    """Arrays laid end to end along their first axis, with each vector as one row."""
    return om_vstack_call(tensors, out)


@om_calling(om_flip_call)
def flip(input: ArrayLike, dims: Ints, *, out: Array | None = None) -> Array:
    """A copy with the order along these axes reversed."""
    return om_flip_call(input, dims, out)


@om_calling(om_rot90_call)
def rot90(input: ArrayLike, k: Int = 1, dims: Ints = (0, 1), *, out: Array | None = None) -> Array:
    """A copy turned by k right angles, from the first of dims towards the second."""
    return om_rot90_call(input, k, dims, out)


@om_calling(om_roll_call)
def roll(input: ArrayLike, shifts: Ints, dims: Ints = (), *, out: Array | None = None) -> Array:
    """A copy shifted along each of dims, with what passes one end coming back at the other. With no dims, the elements shift in row-major order."""
    return om_roll_call(input, shifts, dims, out)


@om_calling(om_repeat_call)
def repeat(input: ArrayLike, *repeats: Int | Ints, out: Array | None = None) -> Array:
    """Copies of the whole input, this many along each axis. Extra leading counts add axes."""
    return om_repeat_call(input, om_gathered(repeats), out)


@om_calling(om_tile_call)
def tile(input: ArrayLike, dims: Ints, *, out: Array | None = None) -> Array:
    """As repeat, but leading axes that dims has no count for are kept once."""
    return om_tile_call(input, dims, out)


@om_calling(om_repeat_interleave_call)
def repeat_interleave(
    input: ArrayLike | None = None, repeats: ArrayLike | None = None, dim: Int | None = None, *,
    output_size: Int | None = None, out: Array | None = None
) -> Array:
    """Each slice along dim several times in a row; with no dim, each element of the flattened input. There is one count for all, or one for each. Given only a vector of counts, it repeats their positions."""
    return om_repeat_interleave_call(input, repeats, dim, output_size, out)


@om_calling(om_gather_call)
def gather(
    input: ArrayLike, dim: Int, index: ArrayLike, *, sparse_grad: Literal[False] = False,
    out: Array | None = None
) -> Array:
    """For each element of index, the element of input at that position along dim."""
    return om_gather_call(input, dim, index, sparse_grad, out)


@om_calling(om_take_along_dim_call)
def take_along_dim(
    input: ArrayLike, indices: ArrayLike, dim: Int | None = None, *, out: Array | None = None
) -> Array:
    """As gather, but the other axes broadcast and a negative index counts from the end. With no dim, both arrays are flattened."""
    return om_take_along_dim_call(input, indices, dim, out)


@om_calling(om_take_call)
def take(input: ArrayLike, index: ArrayLike, *, out: Array | None = None) -> Array:
    """The elements at these positions in row-major order. A negative index counts from the end."""
    return om_take_call(input, index, out)


@om_calling(om_index_select_call)
def index_select(
    input: ArrayLike, dim: Int, index: ArrayLike, *, out: Array | None = None
) -> Array:
    """The slices of input at the given positions along dim."""
    return om_index_select_call(input, dim, index, out)


@om_calling(om_index_put_call)
def index_put(
    input: ArrayLike, indices: Arrays, values: ArrayLike, accumulate: bool = False, *,
    out: Array | None = None
) -> Array:
    """A copy with values put at input[indices], or added there. Integer indices are broadcast together and may be negative; a bool one is a mask. Of several puts to one element, the last wins."""
    return om_index_put_call(input, indices, values, accumulate, out)


@om_calling(om_index_add_call)
def index_add(
    input: ArrayLike, dim: Int, index: ArrayLike, source: ArrayLike, *, alpha: Scalar = 1,
    out: Array | None = None
) -> Array:
    """A copy with alpha times slice i of source added to slice index[i], along dim."""
    return om_index_add_call(input, dim, index, source, alpha, out)


@om_calling(om_index_copy_call)
def index_copy(
    input: ArrayLike, dim: Int, index: ArrayLike, source: ArrayLike, *, out: Array | None = None
) -> Array:
    """A copy with slice i of source in place of slice index[i], along dim. Of repeated indices, the last wins."""
    return om_index_copy_call(input, dim, index, source, out)


@om_calling(om_index_fill_call)
def index_fill(
    input: ArrayLike, dim: Int, index: ArrayLike, value: ArrayLike, *, out: Array | None = None
) -> Array:
    """A copy with value in the slices at these positions along dim. A negative index counts from the end."""
    return om_index_fill_call(input, dim, index, value, out)


@om_calling(om_scatter_call)
def scatter(
    input: ArrayLike, dim: Int, index: ArrayLike, src: ArrayLike | None = None, *,
    value: ArrayLike | None = None, reduce: Literal['add', 'multiply'] | None = None,
    out: Array | None = None
) -> Array:
    """A copy with each element of src, or one value, put at the position along dim that index gives, or combined with what is there. Of several puts to one element, the last wins."""
    return om_scatter_call(input, dim, index, src, value, reduce, out)


@om_calling(om_scatter_add_call)
def scatter_add(
    input: ArrayLike, dim: Int, index: ArrayLike, src: ArrayLike, *, out: Array | None = None
) -> Array:
    """A copy with each element of src added at the position along dim that index gives."""
    return om_scatter_add_call(input, dim, index, src, out)


@om_calling(om_scatter_reduce_call)
def scatter_reduce(
    input: ArrayLike, dim: Int, index: ArrayLike, src: ArrayLike,
    reduce: Literal['sum', 'prod', 'amax', 'amin', 'mean'], *, include_self: bool = True,
    out: Array | None = None
) -> Array:
    """A copy in which each element is reduced with those of src that index sends to it along dim. Without include_self, an element that gets any is left out of its own reduction. The mean of integers is rounded down."""
    return om_scatter_reduce_call(input, dim, index, src, reduce, include_self, out)


@om_calling(om_select_scatter_call)
def select_scatter(
    input: ArrayLike, src: ArrayLike, dim: Int, index: Int, *, out: Array | None = None
) -> Array:
    """A copy with src in place of the slice that select would give."""
    return om_select_scatter_call(input, src, dim, index, out)


@om_calling(om_slice_scatter_call)
def slice_scatter(
    input: ArrayLike, src: ArrayLike, dim: Int = 0, start: Int | None = None,
    end: Int | None = None, step: Int = 1, *, out: Array | None = None
) -> Array:
    """A copy with src in place of the slice from start to end, by step, along dim."""
    return om_slice_scatter_call(input, src, dim, start, end, step, out)


@om_calling(om_masked_fill__number_call)
def masked_fill__number(
    input: ArrayLike, mask: ArrayLike, value: Scalar, *, out: Array | None = None
) -> Array:
    """A copy with value wherever mask is true. The input and the mask are broadcast together."""
    return om_masked_fill__number_call(input, mask, value, out)


@om_calling(om_masked_fill__tensor_call)
def masked_fill__tensor(
    input: ArrayLike, mask: ArrayLike, value: ArrayLike, *, out: Array | None = None
) -> Array:
    """The same with a 0-dim array, which must also be in the range of the input's dtype."""
    return om_masked_fill__tensor_call(input, mask, value, out)


@om_calling(om_masked_select_call)
def masked_select(input: ArrayLike, mask: ArrayLike, *, out: Array | None = None) -> Array:
    """The elements at which mask is true, in row-major order. The two are broadcast together."""
    return om_masked_select_call(input, mask, out)


@om_calling(om_masked_scatter_call)
def masked_scatter(
    input: ArrayLike, mask: ArrayLike, source: ArrayLike, *, out: Array | None = None
) -> Array:
    """A copy with the first elements of source, in row-major order, wherever mask is true. The input and the mask are broadcast together."""
    return om_masked_scatter_call(input, mask, source, out)


@om_calling(om_unravel_index_call)
def unravel_index(indices: ArrayLike, shape: Ints) -> tuple[Array, ...]:
    """For each axis of shape, the coordinates of these row-major positions."""
    return om_unravel_index_call(indices, shape)


@om_calling(om_empty_call)
def empty(*size: Int | Ints, dtype: DTypeLike | None = None, out: Array | None = None) -> Array:
    """A new array whose values are unspecified. The dtype is float32 unless it is given."""
    return om_empty_call(om_gathered(size), dtype, out)


@om_calling(om_empty_like_call)
def empty_like(
    input: ArrayLike, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """A new array of the input's shape, and by default its dtype, whose values are unspecified."""
    return om_empty_like_call(input, dtype, out)


@om_calling(om_zeros_call)
def zeros(*size: Int | Ints, dtype: DTypeLike | None = None, out: Array | None = None) -> Array:
    """An array of zeros. The dtype is float32 unless it is given."""
    return om_zeros_call(om_gathered(size), dtype, out)


@om_calling(om_zeros_like_call)
def zeros_like(
    input: ArrayLike, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """Zeros in the input's shape, and by default its dtype."""
    return om_zeros_like_call(input, dtype, out)


@om_calling(om_ones_call)
def ones(*size: Int | Ints, dtype: DTypeLike | None = None, out: Array | None = None) -> Array:
    """An array of ones. The dtype is float32 unless it is given."""
    return om_ones_call(om_gathered(size), dtype, out)


@om_calling(om_ones_like_call)
def ones_like(
    input: ArrayLike, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """Ones in the input's shape, and by default its dtype."""
    return om_ones_like_call(input, dtype, out)


@om_calling(om_full_call)
def full(
    size: Ints, fill_value: ArrayLike, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """An array of one value, which must fit the dtype. That is the value's own unless it is given."""
    return om_full_call(size, fill_value, dtype, out)


@om_calling(om_full_like_call)
def full_like(
    input: ArrayLike, fill_value: ArrayLike, *, dtype: DTypeLike | None = None,
    out: Array | None = None
) -> Array:
    """One value in the input's shape, and by default its dtype, which the value must fit."""
    return om_full_like_call(input, fill_value, dtype, out)


@om_calling(om_fill_call)
def fill(input: ArrayLike, value: ArrayLike, *, out: Array | None = None) -> Array:
    """A new array like the input, in which every element is the value."""
    return om_fill_call(input, value, out)


@om_calling(om_eye_call)
def eye(
    n: Int, m: Int | None = None, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """A matrix of n rows and m columns (n by default), with ones on its diagonal and zeros elsewhere."""
    return om_eye_call(n, m, dtype, out)


@om_calling(om_arange_call)
def arange(
    start: Scalar | None = None, end: Scalar | None = None, step: Scalar = 1, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """start, start + step and so on, stopping short of end. One number alone is the end, and the start
    is then 0. The dtype is int64 if all three are integers, and otherwise float32. For an integer
    dtype, start and step must be whole numbers.
    """
    return om_arange_call(start, end, step, dtype, out)


@om_calling(om_linspace_call)
def linspace(
    start: ArrayLike, end: ArrayLike, steps: Int, *, dtype: DTypeLike | None = None,
    out: Array | None = None
) -> Array:
    """Evenly spaced values from start to end, both included, which must fit the dtype. That is float32
    unless it is given. For an integer dtype the two ends are truncated first, and then each value.
    """
    return om_linspace_call(start, end, steps, dtype, out)


@om_calling(om_logspace_call)
def logspace(
    start: ArrayLike, end: ArrayLike, steps: Int, base: Scalar = 10.0, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """base to the power of each of `linspace(start, end, steps)`. For an integer dtype each power is
    truncated, and must fit.
    """
    return om_logspace_call(start, end, steps, base, dtype, out)


@om_calling(om_one_hot_call)
def one_hot(tensor: ArrayLike, num_classes: Int = -1, *, out: Array | None = None) -> Array:
    """For each class number, a row of zeros with a 1 at that place, as int64. By default the rows are
    just long enough for the largest.
    """
    return om_one_hot_call(tensor, num_classes, out)


@om_calling(om_meshgrid_call)
def meshgrid(
    *tensors: ArrayLike | Arrays, indexing: Literal['ij', 'xy'] | None = None
) -> tuple[Array, ...]:
    """Views of 1-D arrays, each spread over the grid that they span together. Array k runs along axis
    k; with indexing='xy' the first two change places.
    """
    return om_meshgrid_call(om_gathered(tensors), indexing)


@om_calling(om_rand_call)
def rand(*size: Int | Ints, dtype: DTypeLike | None = None, out: Array | None = None) -> Array:
    """Random numbers, uniform from 0 up to but without 1. The dtype is float32 unless it is given."""
    return om_rand_call(om_gathered(size), dtype, out)


@om_calling(om_randn_call)
def randn(*size: Int | Ints, dtype: DTypeLike | None = None, out: Array | None = None) -> Array:
    """Random numbers from the standard normal distribution. The dtype is float32 unless it is given."""
    return om_randn_call(om_gathered(size), dtype, out)


@om_calling(om_randint__below_call)
def randint__below(
    high: Int, size: Ints, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """Random integers from 0 up to but without high. The dtype is int64 unless it is given."""
    return om_randint__below_call(high, size, dtype, out)


@om_calling(om_randint__between_call)
def randint__between(
    low: Int, high: Int, size: Ints, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The same, from low."""
    return om_randint__between_call(low, high, size, dtype, out)


@om_calling(om_randperm_call)
def randperm(n: Int, *, dtype: DTypeLike | None = None, out: Array | None = None) -> Array:
    """The integers below n in a random order. The dtype is int64 unless it is given."""
    return om_randperm_call(n, dtype, out)


@om_calling(om_dropout_call, unless='inplace')
def dropout(
    input: ArrayLike, p: Scalar = 0.5, training: bool = True, inplace: bool = False, *,
    out: Array | None = None
) -> Array:
    """In training, zeroes each element with probability p and divides the others by 1 - p. Otherwise,
    or if p is 0, gives the input itself.
    """
    if inplace is not False:
        return om_in_place(om_dropout_call, inplace, input, p, training, inplace, out)
    return om_dropout_call(input, p, training, inplace, out)


@om_calling(om_dot_call)
def dot(input: ArrayLike, tensor: ArrayLike, *, out: Array | None = None) -> Array:
    """The inner product of two vectors."""
    return om_dot_call(input, tensor, out)


@om_calling(om_vecdot_call)
def vecdot(x: ArrayLike, y: ArrayLike, *, dim: Int = -1, out: Array | None = None) -> Array:
    """Inner products along dim, after broadcasting."""
    return om_vecdot_call(x, y, dim, out)


@om_calling(om_outer_call)
def outer(input: ArrayLike, vec2: ArrayLike, *, out: Array | None = None) -> Array:
    """The product of each element of one vector with each of another."""
    return om_outer_call(input, vec2, out)


@om_calling(om_cross_call)
def cross(input: ArrayLike, other: ArrayLike, *, dim: Int = -1, out: Array | None = None) -> Array:
    """The cross product of the 3-vectors along dim. The other axes broadcast."""
    return om_cross_call(input, other, dim, out)


@om_calling(om_mv_call)
def mv(input: ArrayLike, vec: ArrayLike, *, out: Array | None = None) -> Array:
    """A matrix times a vector."""
    return om_mv_call(input, vec, out)


@om_calling(om_mm_call)
def mm(input: ArrayLike, mat2: ArrayLike, *, out: Array | None = None) -> Array:
    """The product of two matrices. Integers wrap, and are otherwise exact."""
    return om_mm_call(input, mat2, out)


@om_calling(om_bmm_call)
def bmm(input: ArrayLike, mat2: ArrayLike, *, out: Array | None = None) -> Array:
    """The products of two equally long batches of matrices."""
    return om_bmm_call(input, mat2, out)


@om_calling(om_matmul_call)
def matmul(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Matrix products over the last two axes; the others broadcast. A vector counts as a row on the
    left and as a column on the right, and the result lacks that axis.
    """
    return om_matmul_call(input, other, out)


@om_calling(om_addmv_call)
def addmv(
    input: ArrayLike, mat: ArrayLike, vec: ArrayLike, *, beta: Scalar = 1, alpha: Scalar = 1,
    out: Array | None = None
) -> Array:
    """beta * input + alpha * (mat @ vec). A term whose factor is 0 is left out, even if it is NaN."""
    return om_addmv_call(input, mat, vec, beta, alpha, out)


@om_calling(om_addmm_call)
def addmm(
    input: ArrayLike, mat1: ArrayLike, mat2: ArrayLike, *, beta: Scalar = 1, alpha: Scalar = 1,
    out: Array | None = None
) -> Array:
    """beta * input + alpha * (mat1 @ mat2). A term whose factor is 0 is left out, even if it is NaN."""
    return om_addmm_call(input, mat1, mat2, beta, alpha, out)


@om_calling(om_baddbmm_call)
def baddbmm(
    input: ArrayLike, batch1: ArrayLike, batch2: ArrayLike, *, beta: Scalar = 1, alpha: Scalar = 1,
    out: Array | None = None
) -> Array:
    """beta * input + alpha * bmm(batch1, batch2). A term whose factor is 0 is left out, even if it is NaN."""
    return om_baddbmm_call(input, batch1, batch2, beta, alpha, out)


@om_calling(om_linear_call)
def linear(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, *, out: Array | None = None
) -> Array:
    """input @ weight.T + bias, for a weight of shape (out_features, in_features) or (in_features,)."""
    return om_linear_call(input, weight, bias, out)


@om_calling(om_tensordot__count_call)
def tensordot__count(
    a: ArrayLike, b: ArrayLike, dims: Int = 2, *, out: Array | None = None
) -> Array:
    """Sums products over the last `dims` axes of a and the first `dims` of b."""
    return om_tensordot__count_call(a, b, dims, out)


@om_calling(om_tensordot__axes_call)
def tensordot__axes(
    a: ArrayLike, b: ArrayLike, dims: Sequence[Ints], *, out: Array | None = None
) -> Array:
    """The same over the pairs of axes in two lists, those of a and those of b."""
    return om_tensordot__axes_call(a, b, dims, out)


@om_calling(om_einsum_call)
def einsum(equation: str, *operands: ArrayLike | Arrays, out: Array | None = None) -> Array:
    """A sum of products, with a letter for each axis: 'bij,bjk->bik'. Letters missing after the arrow
    are summed over, and '...' stands for axes that broadcast. With no arrow, the result has the
    letters that appear once, in alphabetical order. The factors are taken in a cheap order. As
    with `sum`, integers give int64 if an operand is summed over an axis that it alone has.
    """
    return om_einsum_call(equation, om_gathered(operands), out)


@om_calling(om_cdist_call)
def cdist(
    x1: ArrayLike, x2: ArrayLike, p: Scalar = 2.0,
    compute_mode: Literal['use_mm_for_euclid_dist_if_necessary', 'use_mm_for_euclid_dist', 'donot_use_mm_for_euclid_dist'] = "use_mm_for_euclid_dist_if_necessary",
    *, out: Array | None = None
) -> Array:
    """The p-norm distance from each row of x1 to each row of x2. Batches broadcast. Whatever
    compute_mode says, it comes from the differences, so close points lose no accuracy.
    """
    return om_cdist_call(x1, x2, p, compute_mode, out)


@om_calling(om_pdist_call)
def pdist(input: ArrayLike, p: Scalar = 2.0, *, out: Array | None = None) -> Array:
    """The p-norm distance between each pair of rows, in the order (0, 1), (0, 2), ..., (1, 2), ..."""
    return om_pdist_call(input, p, out)


@om_calling(om_pairwise_distance_call)
def pairwise_distance(
    x1: ArrayLike, x2: ArrayLike, p: Scalar = 2.0, eps: Scalar = 1e-06, keepdim: bool = False, *,
    out: Array | None = None
) -> Array:
    """The p-norm of x1 - x2 + eps along the last axis."""
    return om_pairwise_distance_call(x1, x2, p, eps, keepdim, out)


@om_calling(om_cosine_similarity_call)
def cosine_similarity(
    x1: ArrayLike, x2: ArrayLike, dim: Int = 1, eps: Scalar = 1e-08, *, out: Array | None = None
) -> Array:
    """The inner product along dim, over the two norms, each of which counts as at least eps."""
    return om_cosine_similarity_call(x1, x2, dim, eps, out)


@om_calling(om_conv1d__sizes_call)
def conv1d__sizes(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, stride: Ints = 1,
    padding: Ints = 0, dilation: Ints = 1, groups: Int = 1, *, out: Array | None = None
) -> Array:
    """Cross-correlates an input of shape ([batch,] channels, length), padded with zeros,
    with a weight of shape (out_channels, channels / groups, length).
    A channels-last input gives a channels-last result.
    """
    return om_conv1d__sizes_call(input, weight, bias, stride, padding, dilation, groups, out)


@om_calling(om_conv1d__named_call)
def conv1d__named(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, stride: Ints = 1,
    padding: Literal['valid', 'same'] = "valid", dilation: Ints = 1, groups: Int = 1, *,
    out: Array | None = None
) -> Array:
    """The same with no padding, or with what keeps the input's size."""
    return om_conv1d__named_call(input, weight, bias, stride, padding, dilation, groups, out)


@om_calling(om_conv2d__sizes_call)
def conv2d__sizes(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, stride: Ints = 1,
    padding: Ints = 0, dilation: Ints = 1, groups: Int = 1, *, out: Array | None = None
) -> Array:
    """Cross-correlates an input of shape ([batch,] channels, height, width), padded with zeros,
    with a weight of shape (out_channels, channels / groups, height, width).
    A channels-last input gives a channels-last result. A 3 by 3 kernel over 16 or more channels
    may use Winograd's F(2x2, 3x3). An output whose own terms are too small for that method's error,
    as beside a huge value with a weight near 0, is summed directly.
    """
    return om_conv2d__sizes_call(input, weight, bias, stride, padding, dilation, groups, out)


@om_calling(om_conv2d__named_call)
def conv2d__named(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, stride: Ints = 1,
    padding: Literal['valid', 'same'] = "valid", dilation: Ints = 1, groups: Int = 1, *,
    out: Array | None = None
) -> Array:
    """The same with no padding, or with what keeps the input's size."""
    return om_conv2d__named_call(input, weight, bias, stride, padding, dilation, groups, out)


@om_calling(om_conv3d__sizes_call)
def conv3d__sizes(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, stride: Ints = 1,
    padding: Ints = 0, dilation: Ints = 1, groups: Int = 1, *, out: Array | None = None
) -> Array:
    """Cross-correlates an input of shape ([batch,] channels, depth, height, width), padded with zeros,
    with a weight of shape (out_channels, channels / groups, depth, height, width).
    A channels-last input gives a channels-last result.
    """
    return om_conv3d__sizes_call(input, weight, bias, stride, padding, dilation, groups, out)


@om_calling(om_conv3d__named_call)
def conv3d__named(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, stride: Ints = 1,
    padding: Literal['valid', 'same'] = "valid", dilation: Ints = 1, groups: Int = 1, *,
    out: Array | None = None
) -> Array:
    """The same with no padding, or with what keeps the input's size."""
    return om_conv3d__named_call(input, weight, bias, stride, padding, dilation, groups, out)


@om_calling(om_conv_transpose1d_call)
def conv_transpose1d(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, stride: Ints = 1,
    padding: Ints = 0, output_padding: Ints = 0, groups: Int = 1, dilation: Ints = 1, *,
    out: Array | None = None
) -> Array:
    """The transpose of `conv1d`, with a weight of shape (channels, out_channels / groups, length).
    `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
    """
    return om_conv_transpose1d_call(
        input, weight, bias, stride, padding, output_padding, groups, dilation, out
    )


@om_calling(om_conv_transpose2d_call)
def conv_transpose2d(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, stride: Ints = 1,
    padding: Ints = 0, output_padding: Ints = 0, groups: Int = 1, dilation: Ints = 1, *,
    out: Array | None = None
) -> Array:
    """The transpose of `conv2d`, with a weight of shape (channels, out_channels / groups, height, width).
    `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
    """
    return om_conv_transpose2d_call(
        input, weight, bias, stride, padding, output_padding, groups, dilation, out
    )


@om_calling(om_avg_pool1d_call)
def avg_pool1d(
    input: ArrayLike, kernel_size: Ints, stride: Ints | None = None, padding: Ints = 0,
    ceil_mode: bool = False, count_include_pad: bool = True, *, out: Array | None = None
) -> Array:
    """The mean of each window along the last axis. The stride is the window's size unless given."""
    return om_avg_pool1d_call(
        input, kernel_size, stride, padding, ceil_mode, count_include_pad, out
    )


@om_calling(om_max_pool1d__values_call)
def max_pool1d__values(
    input: ArrayLike, kernel_size: Ints, stride: Ints | None = None, padding: Ints = 0,
    dilation: Ints = 1, ceil_mode: bool = False, return_indices: Literal[False] = False, *,
    out: Array | None = None
) -> Array:
    """The largest element of each window along the last axis."""
    return om_max_pool1d__values_call(
        input, kernel_size, stride, padding, dilation, ceil_mode, return_indices, out
    )


@om_calling(om_max_pool1d__indices_call)
def max_pool1d__indices(
    input: ArrayLike, kernel_size: Ints, stride: Ints | None = None, padding: Ints = 0,
    dilation: Ints = 1, ceil_mode: bool = False, return_indices: Literal[True] = True, *,
    out: Sequence[Array] | None = None
) -> om_max_pool1d__indices_result:
    """The same, and where each is in its channel, in row-major order."""
    return om_max_pool1d__indices_call(
        input, kernel_size, stride, padding, dilation, ceil_mode, return_indices, out
    )


@om_calling(om_adaptive_avg_pool1d_call)
def adaptive_avg_pool1d(
    input: ArrayLike, output_size: Int | Sequence[Int | None], *, out: Array | None = None
) -> Array:
    """The means of windows that divide the last axis into these sizes. None keeps a size."""
    return om_adaptive_avg_pool1d_call(input, output_size, out)


@om_calling(om_avg_pool2d_call)
def avg_pool2d(
    input: ArrayLike, kernel_size: Ints, stride: Ints | None = None, padding: Ints = 0,
    ceil_mode: bool = False, count_include_pad: bool = True, divisor_override: Int | None = None, *,
    out: Array | None = None
) -> Array:
    """The mean of each window along the last two axes. The stride is the window's size unless given."""
    return om_avg_pool2d_call(
        input, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, out
    )


@om_calling(om_max_pool2d__values_call)
def max_pool2d__values(
    input: ArrayLike, kernel_size: Ints, stride: Ints | None = None, padding: Ints = 0,
    dilation: Ints = 1, ceil_mode: bool = False, return_indices: Literal[False] = False, *,
    out: Array | None = None
) -> Array:
    """The largest element of each window along the last two axes."""
    return om_max_pool2d__values_call(
        input, kernel_size, stride, padding, dilation, ceil_mode, return_indices, out
    )


@om_calling(om_max_pool2d__indices_call)
def max_pool2d__indices(
    input: ArrayLike, kernel_size: Ints, stride: Ints | None = None, padding: Ints = 0,
    dilation: Ints = 1, ceil_mode: bool = False, return_indices: Literal[True] = True, *,
    out: Sequence[Array] | None = None
) -> om_max_pool2d__indices_result:
    """The same, and where each is in its channel, in row-major order."""
    return om_max_pool2d__indices_call(
        input, kernel_size, stride, padding, dilation, ceil_mode, return_indices, out
    )


@om_calling(om_adaptive_avg_pool2d_call)
def adaptive_avg_pool2d(
    input: ArrayLike, output_size: Int | Sequence[Int | None], *, out: Array | None = None
) -> Array:
    """The means of windows that divide the last two axes into these sizes. None keeps a size."""
    return om_adaptive_avg_pool2d_call(input, output_size, out)


@om_calling(om_avg_pool3d_call)
def avg_pool3d(
    input: ArrayLike, kernel_size: Ints, stride: Ints | None = None, padding: Ints = 0,
    ceil_mode: bool = False, count_include_pad: bool = True, divisor_override: Int | None = None, *,
    out: Array | None = None
) -> Array:
    """The mean of each window along the last three axes. The stride is the window's size unless given."""
    return om_avg_pool3d_call(
        input, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, out
    )


@om_calling(om_max_pool3d__values_call)
def max_pool3d__values(
    input: ArrayLike, kernel_size: Ints, stride: Ints | None = None, padding: Ints = 0,
    dilation: Ints = 1, ceil_mode: bool = False, return_indices: Literal[False] = False, *,
    out: Array | None = None
) -> Array:
    """The largest element of each window along the last three axes."""
    return om_max_pool3d__values_call(
        input, kernel_size, stride, padding, dilation, ceil_mode, return_indices, out
    )


@om_calling(om_max_pool3d__indices_call)
def max_pool3d__indices(
    input: ArrayLike, kernel_size: Ints, stride: Ints | None = None, padding: Ints = 0,
    dilation: Ints = 1, ceil_mode: bool = False, return_indices: Literal[True] = True, *,
    out: Sequence[Array] | None = None
) -> om_max_pool3d__indices_result:
    """The same, and where each is in its channel, in row-major order."""
    return om_max_pool3d__indices_call(
        input, kernel_size, stride, padding, dilation, ceil_mode, return_indices, out
    )


@om_calling(om_adaptive_avg_pool3d_call)
def adaptive_avg_pool3d(
    input: ArrayLike, output_size: Int | Sequence[Int | None], *, out: Array | None = None
) -> Array:
    """The means of windows that divide the last three axes into these sizes. None keeps a size."""
    return om_adaptive_avg_pool3d_call(input, output_size, out)


@om_calling(om_adaptive_max_pool2d__values_call)
def adaptive_max_pool2d__values(
    input: ArrayLike, output_size: Int | Sequence[Int | None],
    return_indices: Literal[False] = False, *, out: Array | None = None
) -> Array:
    """The largest elements of windows that divide the last two axes into these sizes."""
    return om_adaptive_max_pool2d__values_call(input, output_size, return_indices, out)


@om_calling(om_adaptive_max_pool2d__indices_call)
def adaptive_max_pool2d__indices(
    input: ArrayLike, output_size: Int | Sequence[Int | None], return_indices: Literal[True] = True,
    *, out: Sequence[Array] | None = None
) -> om_adaptive_max_pool2d__indices_result:
    """The same, and where each is in its channel, in row-major order."""
    return om_adaptive_max_pool2d__indices_call(input, output_size, return_indices, out)


@om_calling(om_interpolate_call)
def interpolate(
    input: ArrayLike, size: Ints | None = None, scale_factor: Floats | None = None,
    mode: Literal['nearest', 'nearest-exact', 'area', 'linear', 'bilinear', 'trilinear', 'bicubic', 'lanczos'] = "nearest",
    align_corners: bool | None = None, recompute_scale_factor: bool | None = None,
    antialias: bool = False, *, out: Array | None = None
) -> Array:
    """Resizes the axes after the batch and the channels, to a size or by a factor. align_corners puts
    the centres of the first and last elements on those of the input. antialias widens the filter
    when shrinking.
    """
    return om_interpolate_call(
        input, size, scale_factor, mode, align_corners, recompute_scale_factor, antialias, out
    )


@om_calling(om_pad_call)
def pad(
    input: ArrayLike, pad: Ints,
    mode: Literal['constant', 'reflect', 'replicate', 'circular'] = "constant",
    value: Scalar | None = None, *, out: Array | None = None
) -> Array:
    """Adds elements before and after some last axes, or removes them for a negative count. pad has a
    pair for each axis, the very last first. They hold value (by default 0), a mirror image, the edge,
    or the other end.
    """
    return om_pad_call(input, pad, mode, value, out)


@om_calling(om_pixel_shuffle_call)
def pixel_shuffle(input: ArrayLike, upscale_factor: Int, *, out: Array | None = None) -> Array:
    """Spreads each group of upscale_factor ** 2 channels over a square of pixels."""
    return om_pixel_shuffle_call(input, upscale_factor, out)


@om_calling(om_pixel_unshuffle_call)
def pixel_unshuffle(input: ArrayLike, downscale_factor: Int, *, out: Array | None = None) -> Array:
    """Gathers each square of downscale_factor ** 2 pixels into channels."""
    return om_pixel_unshuffle_call(input, downscale_factor, out)


@om_calling(om_unfold_call)
def unfold(
    input: ArrayLike, kernel_size: Ints, dilation: Ints = 1, padding: Ints = 0, stride: Ints = 1, *,
    out: Array | None = None
) -> Array:
    """Each window of an image as a column, of every channel's elements in turn."""
    return om_unfold_call(input, kernel_size, dilation, padding, stride, out)


@om_calling(om_grid_sample_call)
def grid_sample(
    input: ArrayLike, grid: ArrayLike, mode: Literal['bilinear', 'nearest', 'bicubic'] = "bilinear",
    padding_mode: Literal['zeros', 'border', 'reflection'] = "zeros",
    align_corners: bool | None = None, *, out: Array | None = None
) -> Array:
    """The input's values at the grid's (x, y) or (x, y, z) coordinates, which run from -1 to 1 across
    it. padding_mode says what lies outside.
    """
    return om_grid_sample_call(input, grid, mode, padding_mode, align_corners, out)


@om_calling(om_embedding_call)
def embedding(
    input: ArrayLike, weight: Array, padding_idx: Int | None = None, max_norm: Scalar | None = None,
    norm_type: Scalar = 2.0, scale_grad_by_freq: bool = False, sparse: bool = False, *,
    out: Array | None = None
) -> Array:
    """The rows of weight at the given positions. With max_norm, those rows are first scaled down in
    place to at most that norm. The row at padding_idx gets no gradient. Gradients are always dense.
    """
    return om_embedding_call(
        input, weight, padding_idx, max_norm, norm_type, scale_grad_by_freq, sparse, out
    )


@om_calling(om_embedding_bag_call)
def embedding_bag(
    input: ArrayLike, weight: Array, offsets: ArrayLike | None = None,
    max_norm: Scalar | None = None, norm_type: Scalar = 2.0, scale_grad_by_freq: bool = False,
    mode: Literal['sum', 'mean', 'max'] = "mean", sparse: bool = False,
    per_sample_weights: ArrayLike | None = None, include_last_offset: bool = False,
    padding_idx: Int | None = None, *, out: Array | None = None
) -> Array:
    """The sum, mean or maximum of each bag of `embedding`'s rows, without making those. A bag is a row
    of a 2-D input, or the part of a 1-D one from one offset to the next. An empty bag gives zeros,
    and padding_idx and positions whose weight is 0 are left out.
    """
    return om_embedding_bag_call(
        input, weight, offsets, max_norm, norm_type, scale_grad_by_freq, mode, sparse,
        per_sample_weights, include_last_offset, padding_idx, out
    )


@om_calling(om_scaled_dot_product_attention_call)
def scaled_dot_product_attention(
    query: ArrayLike, key: ArrayLike, value: ArrayLike, attn_mask: ArrayLike | None = None,
    dropout_p: Scalar = 0.0, is_causal: bool = False, *, scale: Scalar | None = None,
    enable_gqa: bool = False, out: Array | None = None
) -> Array:
    """softmax(query @ key.T * scale + attn_mask) @ value over the last two axes, in blocks, so that
    memory is linear in the lengths. scale is 1 / sqrt(features) unless given. A bool mask says which
    keys a query sees, and is_causal hides from query i the keys after i. A query that sees no key
    gives zeros. What a key or value holds, even NaN, reaches no result or gradient of a query that
    False, -inf or is_causal hides it from. With enable_gqa, neighbouring heads of the query share a
    head of the key and value.
    """
    return om_scaled_dot_product_attention_call(
        query, key, value, attn_mask, dropout_p, is_causal, scale, enable_gqa, out
    )


@om_calling(om_astype_call)
def astype(input: ArrayLike, dtype: DTypeLike, *, out: Array | None = None) -> Array:
    """A copy in a dtype. Floats become integers by rounding towards zero."""
    return om_astype_call(input, dtype, out)


om_where_choose = om_chooser(
    'where',
    (where__select, 't t t', 'where(Tensor condition, Tensor input, Tensor other) -> Tensor'),
    (where__indices, 't', 'where(Tensor condition) -> Tensor[]')
)


@om_choosing(om_where_choose)
def where(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    where(Tensor condition, Tensor input, Tensor other) -> Tensor
        input where the condition holds, and other elsewhere.

    where(Tensor condition) -> Tensor[]
        The positions at which the condition holds, as one array for each axis.
    """
    return om_where_choose(args, kwargs)(*args, **kwargs)


om_max_choose = om_chooser(
    'max', (max__all, 't', 'max(Tensor input) -> Tensor'),
    (
        max__dim, 't i b',
        'max(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)'
    ),
    (max__other, 't t', 'max(Tensor input, Tensor other) -> Tensor')
)


@om_choosing(om_max_choose)
def max(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    max(Tensor input) -> Tensor
        The largest element; NaN if there is one.

    max(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
        The first NaN, or else the first largest element, along dim, and where it is.

    max(Tensor input, Tensor other) -> Tensor
        The larger of each pair of elements, as `maximum` gives it.
    """
    return om_max_choose(args, kwargs)(*args, **kwargs)


om_min_choose = om_chooser(
    'min', (min__all, 't', 'min(Tensor input) -> Tensor'),
    (
        min__dim, 't i b',
        'min(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)'
    ),
    (min__other, 't t', 'min(Tensor input, Tensor other) -> Tensor')
)


@om_choosing(om_min_choose)
def min(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    min(Tensor input) -> Tensor
        The smallest element; NaN if there is one.

    min(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
        The first NaN, or else the first smallest element, along dim, and where it is.

    min(Tensor input, Tensor other) -> Tensor
        The smaller of each pair of elements, as `minimum` gives it.
    """
    return om_min_choose(args, kwargs)(*args, **kwargs)


om_norm_choose = om_chooser(
    'norm',
    (
        norm__p, 't n? il? b d?',
        'norm(Tensor input, Scalar? p=None, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor'
    ),
    (
        norm__named, 't s il? b d?',
        'norm(Tensor input, Enum[fro|nuc] p, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor'
    )
)


@om_choosing(om_norm_choose)
def norm(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    norm(Tensor input, Scalar? p=None, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
        The `vector_norm` of order p, or 2.

    norm(Tensor input, Enum[fro|nuc] p, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
        The Frobenius norm, which is that of order 2, or the sum of the singular values of matrices.
    """
    return om_norm_choose(args, kwargs)(*args, **kwargs)


om_median_choose = om_chooser(
    'median', (median__all, 't', 'median(Tensor input) -> Tensor'),
    (
        median__dim, 't i b',
        'median(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)'
    )
)


@om_choosing(om_median_choose)
def median(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    median(Tensor input) -> Tensor
        The middle element, or the lower of two; NaN if there is one. Ties share the gradient.

    median(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
        The middle element along dim, or the lower of two, and where it is; the first NaN if there is one.
    """
    return om_median_choose(args, kwargs)(*args, **kwargs)


om_nanmedian_choose = om_chooser(
    'nanmedian', (nanmedian__all, 't', 'nanmedian(Tensor input) -> Tensor'),
    (
        nanmedian__dim, 't i b',
        'nanmedian(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)'
    )
)


@om_choosing(om_nanmedian_choose)
def nanmedian(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    nanmedian(Tensor input) -> Tensor
        The middle element, or the lower of two; NaN is left out. Ties share the gradient.

    nanmedian(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
        The middle element along dim, or the lower of two, and where it is; NaN is left out.
    """
    return om_nanmedian_choose(args, kwargs)(*args, **kwargs)


om_unique_choose = om_chooser(
    'unique',
    (
        unique__values, 't b 0 0 i?',
        'unique(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor'
    ),
    (
        unique__inverse, 't b 1 0 i?',
        'unique(Tensor input, bool sorted=True, bool[True] return_inverse=True, bool[False] return_counts=False, Dim? dim=None) -> (Tensor values, Tensor inverse_indices)'
    ),
    (
        unique__counts, 't b 0 1 i?',
        'unique(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor counts)'
    ),
    (
        unique__both, 't b 1 1 i?',
        'unique(Tensor input, bool sorted=True, bool[True] return_inverse=True, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor inverse_indices, Tensor counts)'
    )
)


@om_choosing(om_unique_choose)
def unique(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    unique(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor
        The distinct elements, or slices along dim, always in order. Each NaN is distinct.

    unique(Tensor input, bool sorted=True, bool[True] return_inverse=True, bool[False] return_counts=False, Dim? dim=None) -> (Tensor values, Tensor inverse_indices)
        Also, for each element or slice of the input, which of those it is.

    unique(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor counts)
        Also how many times each occurs.

    unique(Tensor input, bool sorted=True, bool[True] return_inverse=True, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor inverse_indices, Tensor counts)
        Also both of these.
    """
    return om_unique_choose(args, kwargs)(*args, **kwargs)


om_unique_consecutive_choose = om_chooser(
    'unique_consecutive',
    (
        unique_consecutive__values, 't 0 0 i?',
        'unique_consecutive(Tensor input, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor'
    ),
    (
        unique_consecutive__inverse, 't 1 0 i?',
        'unique_consecutive(Tensor input, bool[True] return_inverse=True, bool[False] return_counts=False, Dim? dim=None) -> (Tensor values, Tensor inverse_indices)'
    ),
    (
        unique_consecutive__counts, 't 0 1 i?',
        'unique_consecutive(Tensor input, bool[False] return_inverse=False, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor counts)'
    ),
    (
        unique_consecutive__both, 't 1 1 i?',
        'unique_consecutive(Tensor input, bool[True] return_inverse=True, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor inverse_indices, Tensor counts)'
    )
)


@om_choosing(om_unique_consecutive_choose)
def unique_consecutive(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    unique_consecutive(Tensor input, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor
        The first of each run of equal elements, or of equal slices along dim.

    unique_consecutive(Tensor input, bool[True] return_inverse=True, bool[False] return_counts=False, Dim? dim=None) -> (Tensor values, Tensor inverse_indices)
        Also, for each element or slice of the input, which of those it is.

    unique_consecutive(Tensor input, bool[False] return_inverse=False, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor counts)
        Also how many times each occurs.

    unique_consecutive(Tensor input, bool[True] return_inverse=True, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor inverse_indices, Tensor counts)
        Also both of these.
    """
    return om_unique_consecutive_choose(args, kwargs)(*args, **kwargs)


om_nonzero_choose = om_chooser(
    'nonzero',
    (nonzero__rows, 't 0', 'nonzero(Tensor input, *, bool[False] as_tuple=False) -> Tensor'),
    (nonzero__axes, 't 1', 'nonzero(Tensor input, *, bool[True] as_tuple=True) -> Tensor[]')
)


@om_choosing(om_nonzero_choose)
def nonzero(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    nonzero(Tensor input, *, bool[False] as_tuple=False) -> Tensor
        The coordinates of the non-zero elements, one row for each, in row-major order.

    nonzero(Tensor input, *, bool[True] as_tuple=True) -> Tensor[]
        The same as one array for each axis. A 0-dim input counts as 1-D.
    """
    return om_nonzero_choose(args, kwargs)(*args, **kwargs)


om_histogram_choose = om_chooser(
    'histogram',
    (
        histogram__count, 't i nl? t? b',
        'histogram(Tensor input, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)'
    ),
    (
        histogram__edges, 't t t? b',
        'histogram(Tensor input, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)'
    )
)


@om_choosing(om_histogram_choose)
def histogram(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    histogram(Tensor input, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
        The number or weight of the elements in each of `bins` equal bins, the last one closed, and the
        edges. The range is by default that of the data; a point is widened by 0.5 each way. With
        density, the histogram is scaled to an area of 1.

    histogram(Tensor input, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
        The same between the given edges, which must be in order.
    """
    return om_histogram_choose(args, kwargs)(*args, **kwargs)


om_atleast_1d_choose = om_chooser(
    'atleast_1d', (atleast_1d__one, 't', 'atleast_1d(Tensor(a) input) -> Tensor(a)'),
    (atleast_1d__several, 'tl', 'atleast_1d(Tensor(a)... tensors) -> Tensor(a)[]')
)


@om_choosing(om_atleast_1d_choose)
def atleast_1d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    atleast_1d(Tensor(a) input) -> Tensor(a)
        A view of a 0-dim input with shape (1,), or of any other as it is.

    atleast_1d(Tensor(a)... tensors) -> Tensor(a)[]
        The same for each of several.
    """
    return om_atleast_1d_choose(args, kwargs)(*args, **kwargs)


om_atleast_2d_choose = om_chooser(
    'atleast_2d', (atleast_2d__one, 't', 'atleast_2d(Tensor(a) input) -> Tensor(a)'),
    (atleast_2d__several, 'tl', 'atleast_2d(Tensor(a)... tensors) -> Tensor(a)[]')
)


@om_choosing(om_atleast_2d_choose)
def atleast_2d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    atleast_2d(Tensor(a) input) -> Tensor(a)
        A view with leading axes of size 1 added until there are two.

    atleast_2d(Tensor(a)... tensors) -> Tensor(a)[]
        The same for each of several.
    """
    return om_atleast_2d_choose(args, kwargs)(*args, **kwargs)


om_masked_fill_choose = om_chooser(
    'masked_fill',
    (
        masked_fill__number, 't t n',
        'masked_fill(Tensor input, Tensor mask, Scalar value) -> Tensor'
    ),
    (masked_fill__tensor, 't t t', 'masked_fill(Tensor input, Tensor mask, Tensor value) -> Tensor')
)


@om_choosing(om_masked_fill_choose)
def masked_fill(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    masked_fill(Tensor input, Tensor mask, Scalar value) -> Tensor
        A copy with value wherever mask is true. The input and the mask are broadcast together.

    masked_fill(Tensor input, Tensor mask, Tensor value) -> Tensor
        The same with a 0-dim array, which must also be in the range of the input's dtype.
    """
    return om_masked_fill_choose(args, kwargs)(*args, **kwargs)


om_randint_choose = om_chooser(
    'randint',
    (
        randint__below, 'i il d?',
        'randint(int high, int[] size, *, ScalarType? dtype=None) -> Tensor'
    ),
    (
        randint__between, 'i i il d?',
        'randint(int low, int high, int[] size, *, ScalarType? dtype=None) -> Tensor'
    )
)


@om_choosing(om_randint_choose)
def randint(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    randint(int high, int[] size, *, ScalarType? dtype=None) -> Tensor
        Random integers from 0 up to but without high. The dtype is int64 unless it is given.

    randint(int low, int high, int[] size, *, ScalarType? dtype=None) -> Tensor
        The same, from low.
    """
    return om_randint_choose(args, kwargs)(*args, **kwargs)


om_tensordot_choose = om_chooser(
    'tensordot', (tensordot__count, 't t i', 'tensordot(Tensor a, Tensor b, int dims=2) -> Tensor'),
    (tensordot__axes, 't t il', 'tensordot(Tensor a, Tensor b, int[][] dims) -> Tensor')
)


@om_choosing(om_tensordot_choose)
def tensordot(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    tensordot(Tensor a, Tensor b, int dims=2) -> Tensor
        Sums products over the last `dims` axes of a and the first `dims` of b.

    tensordot(Tensor a, Tensor b, int[][] dims) -> Tensor
        The same over the pairs of axes in two lists, those of a and those of b.
    """
    return om_tensordot_choose(args, kwargs)(*args, **kwargs)


om_conv1d_choose = om_chooser(
    'conv1d',
    (
        conv1d__sizes, 't t t? il il il i',
        'conv1d(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0, int[1] dilation=1, int groups=1) -> Tensor'
    ),
    (
        conv1d__named, 't t t? il s il i',
        "conv1d(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, Enum[valid|same] padding='valid', int[1] dilation=1, int groups=1) -> Tensor"
    )
)


@om_choosing(om_conv1d_choose)
def conv1d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    conv1d(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0, int[1] dilation=1, int groups=1) -> Tensor
        Cross-correlates an input of shape ([batch,] channels, length), padded with zeros,
        with a weight of shape (out_channels, channels / groups, length).
        A channels-last input gives a channels-last result.

    conv1d(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, Enum[valid|same] padding='valid', int[1] dilation=1, int groups=1) -> Tensor
        The same with no padding, or with what keeps the input's size.
    """
    return om_conv1d_choose(args, kwargs)(*args, **kwargs)


om_conv2d_choose = om_chooser(
    'conv2d',
    (
        conv2d__sizes, 't t t? il il il i',
        'conv2d(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0, int[2] dilation=1, int groups=1) -> Tensor'
    ),
    (
        conv2d__named, 't t t? il s il i',
        "conv2d(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, Enum[valid|same] padding='valid', int[2] dilation=1, int groups=1) -> Tensor"
    )
)


@om_choosing(om_conv2d_choose)
def conv2d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    conv2d(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0, int[2] dilation=1, int groups=1) -> Tensor
        Cross-correlates an input of shape ([batch,] channels, height, width), padded with zeros,
        with a weight of shape (out_channels, channels / groups, height, width).
        A channels-last input gives a channels-last result. A 3 by 3 kernel over 16 or more channels
        may use Winograd's F(2x2, 3x3). An output whose own terms are too small for that method's error,
        as beside a huge value with a weight near 0, is summed directly.

    conv2d(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, Enum[valid|same] padding='valid', int[2] dilation=1, int groups=1) -> Tensor
        The same with no padding, or with what keeps the input's size.
    """
    return om_conv2d_choose(args, kwargs)(*args, **kwargs)


om_conv3d_choose = om_chooser(
    'conv3d',
    (
        conv3d__sizes, 't t t? il il il i',
        'conv3d(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3] padding=0, int[3] dilation=1, int groups=1) -> Tensor'
    ),
    (
        conv3d__named, 't t t? il s il i',
        "conv3d(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, Enum[valid|same] padding='valid', int[3] dilation=1, int groups=1) -> Tensor"
    )
)


@om_choosing(om_conv3d_choose)
def conv3d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    conv3d(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3] padding=0, int[3] dilation=1, int groups=1) -> Tensor
        Cross-correlates an input of shape ([batch,] channels, depth, height, width), padded with zeros,
        with a weight of shape (out_channels, channels / groups, depth, height, width).
        A channels-last input gives a channels-last result.

    conv3d(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, Enum[valid|same] padding='valid', int[3] dilation=1, int groups=1) -> Tensor
        The same with no padding, or with what keeps the input's size.
    """
    return om_conv3d_choose(args, kwargs)(*args, **kwargs)


om_max_pool1d_choose = om_chooser(
    'max_pool1d',
    (
        max_pool1d__values, 't il il? il il b 0',
        'max_pool1d(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor'
    ),
    (
        max_pool1d__indices, 't il il? il il b 1',
        'max_pool1d(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)'
    )
)


@om_choosing(om_max_pool1d_choose)
def max_pool1d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    max_pool1d(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
        The largest element of each window along the last axis.

    max_pool1d(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
        The same, and where each is in its channel, in row-major order.
    """
    return om_max_pool1d_choose(args, kwargs)(*args, **kwargs)


om_max_pool2d_choose = om_chooser(
    'max_pool2d',
    (
        max_pool2d__values, 't il il? il il b 0',
        'max_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor'
    ),
    (
        max_pool2d__indices, 't il il? il il b 1',
        'max_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)'
    )
)


@om_choosing(om_max_pool2d_choose)
def max_pool2d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    max_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
        The largest element of each window along the last two axes.

    max_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
        The same, and where each is in its channel, in row-major order.
    """
    return om_max_pool2d_choose(args, kwargs)(*args, **kwargs)


om_max_pool3d_choose = om_chooser(
    'max_pool3d',
    (
        max_pool3d__values, 't il il? il il b 0',
        'max_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor'
    ),
    (
        max_pool3d__indices, 't il il? il il b 1',
        'max_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)'
    )
)


@om_choosing(om_max_pool3d_choose)
def max_pool3d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    max_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
        The largest element of each window along the last three axes.

    max_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
        The same, and where each is in its channel, in row-major order.
    """
    return om_max_pool3d_choose(args, kwargs)(*args, **kwargs)


om_adaptive_max_pool2d_choose = om_chooser(
    'adaptive_max_pool2d',
    (
        adaptive_max_pool2d__values, 't il 0',
        'adaptive_max_pool2d(Tensor input, int?[2] output_size, bool[False] return_indices=False) -> Tensor'
    ),
    (
        adaptive_max_pool2d__indices, 't il 1',
        'adaptive_max_pool2d(Tensor input, int?[2] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)'
    )
)


@om_choosing(om_adaptive_max_pool2d_choose)
def adaptive_max_pool2d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    adaptive_max_pool2d(Tensor input, int?[2] output_size, bool[False] return_indices=False) -> Tensor
        The largest elements of windows that divide the last two axes into these sizes.

    adaptive_max_pool2d(Tensor input, int?[2] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
        The same, and where each is in its channel, in row-major order.
    """
    return om_adaptive_max_pool2d_choose(args, kwargs)(*args, **kwargs)
