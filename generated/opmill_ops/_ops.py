# Generated from native_functions.yaml by templates/ops.py.j2. Do not edit.
# ruff: noqa: F401, RUF100
"""Each op's wrapper. It hands its arguments to the runtime's C call path."""

from __future__ import annotations

from builtins import tuple as om_list
from collections.abc import Sequence
from typing import Any, Literal

from opmill_runtime.arguments import gathered as om_gathered
from opmill_runtime.functions import calling as om_calling, choosing as om_choosing
from opmill_runtime.generators import GeneratorLike
from opmill_runtime.library import Library as om_Library
from opmill_runtime.outputs import in_place as om_in_place
from opmill_runtime.overloads import chooser as om_chooser
from opmill_runtime.random_state import drawing_from as om_drawing_from
from opmill_runtime.results import named_tuple as om_named_tuple
from opmill_runtime.typing import Array, ArrayLike, Arrays, DTypeLike, Floats, Int, Ints, Scalar

from . import _composites, _plans
from ._build import om_fingerprint, om_planners


def om_gradients() -> dict[str, Any]:
    from ._gradients import om_table

    return om_table


om_namespaced = {
    'fft_fft': 'fft.fft', 'fft_fft2': 'fft.fft2', 'fft_fftn': 'fft.fftn', 'fft_ifft': 'fft.ifft',
    'fft_ifft2': 'fft.ifft2', 'fft_ifftn': 'fft.ifftn', 'fft_rfft': 'fft.rfft',
    'fft_rfft2': 'fft.rfft2', 'fft_rfftn': 'fft.rfftn', 'fft_irfft': 'fft.irfft',
    'fft_irfft2': 'fft.irfft2', 'fft_irfftn': 'fft.irfftn', 'fft_hfft': 'fft.hfft',
    'fft_hfft2': 'fft.hfft2', 'fft_hfftn': 'fft.hfftn', 'fft_ihfft': 'fft.ihfft',
    'fft_ihfft2': 'fft.ihfft2', 'fft_ihfftn': 'fft.ihfftn', 'fft_fftshift': 'fft.fftshift',
    'fft_ifftshift': 'fft.ifftshift', 'fft_fftfreq': 'fft.fftfreq', 'fft_rfftfreq': 'fft.rfftfreq',
    'linalg_solve': 'linalg.solve', 'linalg_solve_ex': 'linalg.solve_ex',
    'linalg_solve_triangular': 'linalg.solve_triangular', 'linalg_inv': 'linalg.inv',
    'linalg_inv_ex': 'linalg.inv_ex', 'linalg_det': 'linalg.det',
    'linalg_slogdet': 'linalg.slogdet', 'linalg_cholesky': 'linalg.cholesky',
    'linalg_cholesky_ex': 'linalg.cholesky_ex', 'linalg_lu_factor_ex': 'linalg.lu_factor_ex',
    'linalg_lu_factor': 'linalg.lu_factor', 'linalg_lu': 'linalg.lu',
    'linalg_lu_solve': 'linalg.lu_solve', 'linalg_qr': 'linalg.qr', 'linalg_eigh': 'linalg.eigh',
    'linalg_eigvalsh': 'linalg.eigvalsh', 'linalg_eig': 'linalg.eig',
    'linalg_eigvals': 'linalg.eigvals', 'linalg_svd': 'linalg.svd',
    'linalg_svdvals': 'linalg.svdvals', 'linalg_pinv': 'linalg.pinv',
    'linalg_matrix_rank': 'linalg.matrix_rank', 'linalg_lstsq': 'linalg.lstsq',
    'linalg_matrix_norm': 'linalg.matrix_norm', 'linalg_norm': 'linalg.norm',
    'linalg_cond': 'linalg.cond', 'linalg_matrix_power': 'linalg.matrix_power',
    'linalg_tensorinv': 'linalg.tensorinv', 'linalg_tensorsolve': 'linalg.tensorsolve',
    'linalg_multi_dot': 'linalg.multi_dot', 'linalg_diagonal': 'linalg.diagonal',
    'linalg_vander': 'linalg.vander'
}
om_library = om_Library(__file__, om_fingerprint, om_gradients, om_namespaced, om_planners)

om__glu_backward_result = om_named_tuple(
    __name__, 'om__glu_backward_result', '_glu_backward', 'first second'
)
om__prod_nonzero_result = om_named_tuple(
    __name__, 'om__prod_nonzero_result', '_prod_nonzero', 'rest scale zeros'
)
om__compensated_mean_result = om_named_tuple(
    __name__, 'om__compensated_mean_result', '_compensated_mean', 'centre drift'
)
om__scaled_norm_result = om_named_tuple(
    __name__, 'om__scaled_norm_result', '_scaled_norm', 'length shrink'
)
om__scaled_norm_p_result = om_named_tuple(
    __name__, 'om__scaled_norm_p_result', '_scaled_norm_p', 'length shrink'
)
om__quantile_indices_result = om_named_tuple(
    __name__, 'om__quantile_indices_result', '_quantile_indices', 'below above share'
)
om__unique_result = om_named_tuple(
    __name__, 'om__unique_result', '_unique', 'values inverse counts'
)
om__batch_norm_training_backward_result = om_named_tuple(
    __name__, 'om__batch_norm_training_backward_result', '_batch_norm_training_backward',
    'grad_input grad_weight grad_bias'
)
om__layer_norm_backward_result = om_named_tuple(
    __name__, 'om__layer_norm_backward_result', '_layer_norm_backward',
    'grad_input grad_weight grad_bias'
)
om__norm_double_backward_result = om_named_tuple(
    __name__, 'om__norm_double_backward_result', '_norm_double_backward',
    'grad_cotangent grad_input grad_weight'
)
om__log_partition_result = om_named_tuple(
    __name__, 'om__log_partition_result', '_log_partition', 'top rest'
)
om__scaled_pairwise_distance_result = om_named_tuple(
    __name__, 'om__scaled_pairwise_distance_result', '_scaled_pairwise_distance', 'length shrink'
)
om__distance_sums_backward_result = om_named_tuple(
    __name__, 'om__distance_sums_backward_result', '_distance_sums_backward',
    'grad_x1 grad_x2 grad_distances'
)
om__grid_sampler_backward_result = om_named_tuple(
    __name__, 'om__grid_sampler_backward_result', '_grid_sampler_backward', 'grad_input grad_grid'
)
om__max_pool_with_indices_result = om_named_tuple(
    __name__, 'om__max_pool_with_indices_result', '_max_pool_with_indices', 'values indices'
)
om__offset2bag_result = om_named_tuple(
    __name__, 'om__offset2bag_result', '_offset2bag', 'bag share'
)
om__scaled_dot_product_attention_result = om_named_tuple(
    __name__, 'om__scaled_dot_product_attention_result', '_scaled_dot_product_attention',
    'output statistics'
)
om__scaled_dot_product_attention_backward_result = om_named_tuple(
    __name__, 'om__scaled_dot_product_attention_backward_result',
    '_scaled_dot_product_attention_backward', 'grad_query grad_key grad_value grad_mask'
)
om__sgd_momentum_result = om_named_tuple(
    __name__, 'om__sgd_momentum_result', '_sgd_momentum', 'new_param new_velocity'
)
om__adam_result = om_named_tuple(
    __name__, 'om__adam_result', '_adam', 'new_param new_mean new_square'
)
om__amsgrad_result = om_named_tuple(
    __name__, 'om__amsgrad_result', '_amsgrad', 'new_param new_mean new_square new_peak'
)
om__rmsprop_result = om_named_tuple(
    __name__, 'om__rmsprop_result', '_rmsprop', 'new_param new_square'
)
om__rmsprop_either_result = om_named_tuple(
    __name__, 'om__rmsprop_either_result', '_rmsprop_either', 'new_param new_square new_extra'
)
om__rmsprop_both_result = om_named_tuple(
    __name__, 'om__rmsprop_both_result', '_rmsprop_both',
    'new_param new_square new_velocity new_mean'
)
om__small_solve_ex_result = om_named_tuple(
    __name__, 'om__small_solve_ex_result', '_small_solve_ex', 'result info'
)
om__small_solve_vector_ex_result = om_named_tuple(
    __name__, 'om__small_solve_vector_ex_result', '_small_solve_vector_ex', 'result info'
)
om__small_inv_ex_result = om_named_tuple(
    __name__, 'om__small_inv_ex_result', '_small_inv_ex', 'inverse info'
)
om__small_slogdet_result = om_named_tuple(
    __name__, 'om__small_slogdet_result', '_small_slogdet', 'sign logabsdet'
)
om__small_cholesky_ex_result = om_named_tuple(
    __name__, 'om__small_cholesky_ex_result', '_small_cholesky_ex', 'L info'
)
om__small_qr_result = om_named_tuple(__name__, 'om__small_qr_result', '_small_qr', 'Q R')
om__small_eigh_result = om_named_tuple(
    __name__, 'om__small_eigh_result', '_small_eigh', 'eigenvalues eigenvectors'
)
om__small_svd_result = om_named_tuple(__name__, 'om__small_svd_result', '_small_svd', 'U S Vh')
om__lu_result = om_named_tuple(__name__, 'om__lu_result', '_lu', 'LU pivots info')
om__cholesky_upper_result = om_named_tuple(
    __name__, 'om__cholesky_upper_result', '_cholesky_upper', 'U info'
)
om__householder_result = om_named_tuple(
    __name__, 'om__householder_result', '_householder', 'basis R'
)
om__solve_ex_result = om_named_tuple(__name__, 'om__solve_ex_result', '_solve_ex', 'result info')
om__solve_by_lu_result = om_named_tuple(
    __name__, 'om__solve_by_lu_result', '_solve_by_lu', 'result info'
)
om__solve_backward_result = om_named_tuple(
    __name__, 'om__solve_backward_result', '_solve_backward', 'of_matrix of_sides'
)
om__qr_result = om_named_tuple(__name__, 'om__qr_result', '_qr', 'Q R')
om__lapack_eigh_result = om_named_tuple(
    __name__, 'om__lapack_eigh_result', '_lapack_eigh', 'eigenvalues eigenvectors'
)
om__eigh_result = om_named_tuple(__name__, 'om__eigh_result', '_eigh', 'eigenvalues eigenvectors')
om__lapack_svd_result = om_named_tuple(__name__, 'om__lapack_svd_result', '_lapack_svd', 'U S Vh')
om__svd_result = om_named_tuple(__name__, 'om__svd_result', '_svd', 'U S Vh')
om__least_squares_result = om_named_tuple(
    __name__, 'om__least_squares_result', '_least_squares', 'solution rank values'
)
om__recurrent_layer_result = om_named_tuple(
    __name__, 'om__recurrent_layer_result', '_recurrent_layer',
    'outputs last_hidden last_cell before kept'
)
om__recurrent_layer_backward_result = om_named_tuple(
    __name__, 'om__recurrent_layer_backward_result', '_recurrent_layer_backward',
    'by_gates by_own by_hidden by_cell'
)
om__histogramdd_result = om_named_tuple(
    __name__, 'om__histogramdd_result', '_histogramdd', 'hist edges'
)
om_aminmax_result = om_named_tuple(__name__, 'om_aminmax_result', 'aminmax', 'min max')
om_max__dim_result = om_named_tuple(__name__, 'om_max__dim_result', 'max', 'values indices')
om_min__dim_result = om_named_tuple(__name__, 'om_min__dim_result', 'min', 'values indices')
om_var_mean_result = om_named_tuple(__name__, 'om_var_mean_result', 'var_mean', 'var mean')
om_std_mean_result = om_named_tuple(__name__, 'om_std_mean_result', 'std_mean', 'std mean')
om_cummax_result = om_named_tuple(__name__, 'om_cummax_result', 'cummax', 'values indices')
om_cummin_result = om_named_tuple(__name__, 'om_cummin_result', 'cummin', 'values indices')
om_sort_result = om_named_tuple(__name__, 'om_sort_result', 'sort', 'values indices')
om_topk_result = om_named_tuple(__name__, 'om_topk_result', 'topk', 'values indices')
om_kthvalue_result = om_named_tuple(__name__, 'om_kthvalue_result', 'kthvalue', 'values indices')
om_median__dim_result = om_named_tuple(
    __name__, 'om_median__dim_result', 'median', 'values indices'
)
om_nanmedian__dim_result = om_named_tuple(
    __name__, 'om_nanmedian__dim_result', 'nanmedian', 'values indices'
)
om_mode_result = om_named_tuple(__name__, 'om_mode_result', 'mode', 'values indices')
om_unique__inverse_result = om_named_tuple(
    __name__, 'om_unique__inverse_result', 'unique', 'values inverse_indices'
)
om_unique__counts_result = om_named_tuple(
    __name__, 'om_unique__counts_result', 'unique', 'values counts'
)
om_unique__both_result = om_named_tuple(
    __name__, 'om_unique__both_result', 'unique', 'values inverse_indices counts'
)
om_unique_consecutive__inverse_result = om_named_tuple(
    __name__, 'om_unique_consecutive__inverse_result', 'unique_consecutive',
    'values inverse_indices'
)
om_unique_consecutive__counts_result = om_named_tuple(
    __name__, 'om_unique_consecutive__counts_result', 'unique_consecutive', 'values counts'
)
om_unique_consecutive__both_result = om_named_tuple(
    __name__, 'om_unique_consecutive__both_result', 'unique_consecutive',
    'values inverse_indices counts'
)
om_histogram__count_result = om_named_tuple(
    __name__, 'om_histogram__count_result', 'histogram', 'hist bin_edges'
)
om_histogram__edges_result = om_named_tuple(
    __name__, 'om_histogram__edges_result', 'histogram', 'hist bin_edges'
)
om_max_pool1d__indices_result = om_named_tuple(
    __name__, 'om_max_pool1d__indices_result', 'max_pool1d', 'values indices'
)
om_max_pool2d__indices_result = om_named_tuple(
    __name__, 'om_max_pool2d__indices_result', 'max_pool2d', 'values indices'
)
om_max_pool3d__indices_result = om_named_tuple(
    __name__, 'om_max_pool3d__indices_result', 'max_pool3d', 'values indices'
)
om_adaptive_max_pool2d__indices_result = om_named_tuple(
    __name__, 'om_adaptive_max_pool2d__indices_result', 'adaptive_max_pool2d', 'values indices'
)
om_quantize_weight_result = om_named_tuple(
    __name__, 'om_quantize_weight_result', 'quantize_weight', 'values scales'
)
om_frexp_result = om_named_tuple(__name__, 'om_frexp_result', 'frexp', 'mantissa exponent')
om_linalg_solve_ex_result = om_named_tuple(
    __name__, 'om_linalg_solve_ex_result', 'linalg.solve_ex', 'result info'
)
om_linalg_inv_ex_result = om_named_tuple(
    __name__, 'om_linalg_inv_ex_result', 'linalg.inv_ex', 'inverse info'
)
om_linalg_slogdet_result = om_named_tuple(
    __name__, 'om_linalg_slogdet_result', 'linalg.slogdet', 'sign logabsdet'
)
om_linalg_cholesky_ex_result = om_named_tuple(
    __name__, 'om_linalg_cholesky_ex_result', 'linalg.cholesky_ex', 'L info'
)
om_linalg_lu_factor_ex_result = om_named_tuple(
    __name__, 'om_linalg_lu_factor_ex_result', 'linalg.lu_factor_ex', 'LU pivots info'
)
om_linalg_lu_factor_result = om_named_tuple(
    __name__, 'om_linalg_lu_factor_result', 'linalg.lu_factor', 'LU pivots'
)
om_lu_unpack_result = om_named_tuple(__name__, 'om_lu_unpack_result', 'lu_unpack', 'P L U')
om_linalg_lu_result = om_named_tuple(__name__, 'om_linalg_lu_result', 'linalg.lu', 'P L U')
om_linalg_qr_result = om_named_tuple(__name__, 'om_linalg_qr_result', 'linalg.qr', 'Q R')
om_linalg_eigh_result = om_named_tuple(
    __name__, 'om_linalg_eigh_result', 'linalg.eigh', 'eigenvalues eigenvectors'
)
om_linalg_eig_result = om_named_tuple(
    __name__, 'om_linalg_eig_result', 'linalg.eig', 'eigenvalues eigenvectors'
)
om_linalg_svd_result = om_named_tuple(__name__, 'om_linalg_svd_result', 'linalg.svd', 'U S Vh')
om_linalg_lstsq_result = om_named_tuple(
    __name__, 'om_linalg_lstsq_result', 'linalg.lstsq', 'solution residuals rank singular_values'
)
om_adaptive_max_pool1d__indices_result = om_named_tuple(
    __name__, 'om_adaptive_max_pool1d__indices_result', 'adaptive_max_pool1d', 'values indices'
)
om_adaptive_max_pool3d__indices_result = om_named_tuple(
    __name__, 'om_adaptive_max_pool3d__indices_result', 'adaptive_max_pool3d', 'values indices'
)

om__logit_backward_call = om_library.bind(
    '_plans_l._logit_backward', 'cotangent input eps out', 'ttpo', 'pointwise'
)
om__sinc_backward_call = om_library.bind(
    '_plans_s._sinc_backward', 'cotangent input out', 'tto', 'pointwise'
)
om__sinc_slope_call = om_library.bind(
    '_plans_s._sinc_slope', 'input out', 'to', 'composite', body=_composites._sinc_slope
)
om__logaddexp_backward_call = om_library.bind(
    '_plans_l._logaddexp_backward', 'cotangent input other out', 'ttto', 'pointwise'
)
om__gelu_backward_call = om_library.bind(
    '_plans_g._gelu_backward', 'cotangent input approximate out', 'ttko', 'pointwise'
)
om__glu_call = om_library.bind('_plans_g._glu', 'input gate out', 'tto', 'pointwise')
om__glu_backward_call = om_library.bind(
    '_plans_g._glu_backward', 'cotangent input gate out', 'ttto', 'pointwise',
    results=om__glu_backward_result
)
om__prelu_call = om_library.bind('_plans_p._prelu', 'input weight out', 'tto', 'pointwise')
om__silu_backward_call = om_library.bind(
    '_plans_s._silu_backward', 'cotangent input out', 'tto', 'pointwise'
)
om__softsign_backward_call = om_library.bind(
    '_plans_s._softsign_backward', 'cotangent input out', 'tto', 'pointwise'
)
om__tanhshrink_backward_call = om_library.bind(
    '_plans_t._tanhshrink_backward', 'cotangent input out', 'tto', 'pointwise'
)
om__chunked_sum_call = om_library.bind(
    '_plans_c._chunked_sum', 'input dim keepdim skips_nan averages out', 'tkkkko', 'reduce'
)
om__prod_nonzero_call = om_library.bind(
    '_plans_p._prod_nonzero', 'input dim out', 'tko', 'reduce', results=om__prod_nonzero_result
)
om__prod_of_others_call = om_library.bind(
    '_plans_p._prod_of_others', 'input cotangent rest scale zeros out', 'ttttto', 'pointwise'
)
om__prod_backward_call = om_library.bind(
    '_plans_p._prod_backward', 'input cotangent rest scale zeros dim out', 'tttttko', 'composite',
    body=_composites._prod_backward
)
om__complex_others_call = om_library.bind(
    '_plans_c._complex_others', 'input dim out', 'ako', 'composite',
    body=_composites._complex_others
)
om__sum_exp_call = om_library.bind('_plans_s._sum_exp', 'input total dim out', 'ttko', 'reduce')
om__logsumexp_backward_call = om_library.bind(
    '_plans_l._logsumexp_backward', 'input total cotangent out', 'ttto', 'pointwise'
)
om__evenly_distribute_backward_call = om_library.bind(
    '_plans_e._evenly_distribute_backward', 'input value cotangent dim out', 'tttko', 'composite',
    body=_composites._evenly_distribute_backward
)
om__count_ties_call = om_library.bind(
    '_plans_c._count_ties', 'input value dim out', 'ttko', 'reduce'
)
om__div_no_nan_call = om_library.bind(
    '_plans_d._div_no_nan', 'cotangent divisor dtype out', 'ttko', 'pointwise'
)
om__where_equal_call = om_library.bind(
    '_plans_w._where_equal', 'input value share out', 'ttto', 'pointwise'
)
om__value_selecting_backward_call = om_library.bind(
    '_plans_v._value_selecting_backward', 'grad_picked indices dim n out', 'ttkko', 'kernel'
)
om__all_equal_call = om_library.bind('_plans_a._all_equal', 'input other out', 'cco', 'reduce')
om__compensated_mean_call = om_library.bind(
    '_plans_c._compensated_mean', 'input dim out', 'tko', 'reduce',
    results=om__compensated_mean_result
)
om__var_backward_call = om_library.bind(
    '_plans_v._var_backward', 'input centre drift cotangent deviation degrees_of_freedom out',
    'tttttpo', 'pointwise'
)
om__complex_var_backward_call = om_library.bind(
    '_plans_c._complex_var_backward', 'input cotangent deviation dim degrees_of_freedom out',
    'tttkko', 'composite', body=_composites._complex_var_backward
)
om__norm_2_call = om_library.bind(
    '_plans_n._norm_2', 'input dim keepdim dtype out', 'tkkko', 'reduce'
)
om__complex_norm_2_call = om_library.bind(
    '_plans_c._complex_norm_2', 'input dim keepdim dtype out', 'tkkko', 'composite',
    body=_composites._complex_norm_2, chunks=_composites.om__complex_norm_2_chunks
)
om__norm_1_call = om_library.bind(
    '_plans_n._norm_1', 'input counts dim keepdim dtype out', 'tkkkko', 'reduce'
)
om__norm_inf_call = om_library.bind(
    '_plans_n._norm_inf', 'input least dim keepdim dtype out', 'tkkkko', 'reduce'
)
om__norm_p_call = om_library.bind(
    '_plans_n._norm_p', 'input p dim keepdim dtype out', 'tpkkko', 'reduce'
)
om__scaled_norm_call = om_library.bind(
    '_plans_s._scaled_norm', 'input squares dim dtype out', 'tkkko', 'reduce',
    results=om__scaled_norm_result
)
om__scaled_norm_p_call = om_library.bind(
    '_plans_s._scaled_norm_p', 'input p dim out', 'tpko', 'reduce', results=om__scaled_norm_p_result
)
om__norm_backward_call = om_library.bind(
    '_plans_n._norm_backward', 'input shrink length cotangent p out', 'ttttko', 'pointwise'
)
om__as_real_matrices_call = om_library.bind(
    '_plans_a._as_real_matrices', 'input dim out', 'tko', 'composite',
    body=_composites._as_real_matrices
)
om__norm_nuclear_call = om_library.bind(
    '_plans_n._norm_nuclear', 'input dim keepdim dtype rows out', 'tkkkko', 'kernel'
)
om__polar_factor_call = om_library.bind(
    '_plans_p._polar_factor', 'input dim rows out', 'tkko', 'kernel'
)
om__solve_sylvester_call = om_library.bind(
    '_plans_s._solve_sylvester', 'matrix given out', 'tto', 'kernel'
)
om__polar_factor_backward_call = om_library.bind(
    '_plans_p._polar_factor_backward', 'matrix factor cotangent out', 'atto', 'composite',
    body=_composites._polar_factor_backward
)
om__cumsum_backward_call = om_library.bind(
    '_plans_c._cumsum_backward', 'input dim out', 'tko', 'kernel'
)
om__logcumsumexp_backward_call = om_library.bind(
    '_plans_l._logcumsumexp_backward', 'cotangent input dim out', 'ttko', 'kernel'
)
om__linear_recurrence_call = om_library.bind(
    '_plans_l._linear_recurrence', 'terms factors dim transposed out', 'ttkko', 'kernel'
)
om__shift_call = om_library.bind('_plans_s._shift', 'input dim fill back out', 'tkpko', 'kernel')
om__diff_call = om_library.bind('_plans_d._diff', 'input times dim out', 'tkko', 'kernel')
om__value_selecting_reduction_backward_call = om_library.bind(
    '_plans_v._value_selecting_reduction_backward', 'grad_picked indices dim n has_axis out',
    'ttkkko', 'composite', body=_composites._value_selecting_reduction_backward
)
om__quantile_call = om_library.bind(
    '_plans_q._quantile', 'input q dim sizes how skips_nans out', 'atkkkko', 'composite',
    body=_composites._quantile
)
om__quantile_indices_call = om_library.bind(
    '_plans_q._quantile_indices', 'input order q how skips_nans out', 'tttkko', 'kernel',
    results=om__quantile_indices_result
)
om__quantile_lerp_call = om_library.bind(
    '_plans_q._quantile_lerp', 'low high share out', 'ttto', 'pointwise'
)
om__unique_call = om_library.bind(
    '_plans_u._unique', 'input sorts return_inverse return_counts dim out', 'tkkkko', 'kernel',
    results=om__unique_result
)
om__histc_counts_call = om_library.bind(
    '_plans_h._histc_counts', 'input bins low high out', 'tktto', 'kernel',
    chunks=_composites.om__histc_counts_chunks
)
om__batch_norm_training_call = om_library.bind(
    '_plans_b._batch_norm_training',
    'input running_mean running_var weight bias groups momentum eps out', 'tmmttkppo', 'kernel',
    batch=_composites.om__batch_norm_training_batch,
    batch_values=_composites.om__batch_norm_training_batch_values
)
om__batch_norm_training_backward_call = om_library.bind(
    '_plans_b._batch_norm_training_backward', 'cotangent input weight groups eps out', 'tttkpo',
    'kernel', results=om__batch_norm_training_backward_result,
    batch=_composites.om__batch_norm_training_backward_batch,
    batch_values=_composites.om__batch_norm_training_backward_batch_values
)
om__batch_norm_inference_call = om_library.bind(
    '_plans_b._batch_norm_inference', 'input running_mean running_var weight bias eps out',
    'tttttpo', 'kernel', batch=_composites.om__batch_norm_inference_batch
)
om__layer_norm_backward_call = om_library.bind(
    '_plans_l._layer_norm_backward',
    'cotangent input normalized_shape weight eps centred affine out', 'ttktpkko', 'kernel',
    results=om__layer_norm_backward_result, batch=_composites.om__layer_norm_backward_batch,
    batch_values=_composites.om__layer_norm_backward_batch_values
)
om__norm_double_backward_call = om_library.bind(
    '_plans_n._norm_double_backward', 'cotangent input weight u v w dim eps centred out',
    'ttttttkpko', 'composite', results=om__norm_double_backward_result,
    body=_composites._norm_double_backward
)
om__div_by_norm_call = om_library.bind(
    '_plans_d._div_by_norm', 'input length shrink eps out', 'tttpo', 'pointwise'
)
om__mul_or_zero_call = om_library.bind(
    '_plans_m._mul_or_zero', 'input other out', 'tto', 'pointwise'
)
om__mul_exp_call = om_library.bind('_plans_m._mul_exp', 'input power out', 'tto', 'pointwise')
om__weighted_mean_call = om_library.bind(
    '_plans_w._weighted_mean', 'values weights dim out', 'ttko', 'reduce'
)
om__weighted_deviation_call = om_library.bind(
    '_plans_w._weighted_deviation', 'values weights average out', 'ttto', 'pointwise'
)
om__softmax_backward_call = om_library.bind(
    '_plans_s._softmax_backward', 'result cotangent dim out', 'ttko', 'kernel', dims='dim'
)
om__log_softmax_backward_call = om_library.bind(
    '_plans_l._log_softmax_backward', 'result cotangent dim out', 'ttko', 'kernel', dims='dim'
)
om__huber_call = om_library.bind(
    '_plans_h._huber', 'input target weight delta quadratic slope out', 'tttpppo', 'pointwise'
)
om__huber_sum_call = om_library.bind(
    '_plans_h._huber_sum', 'input target weight delta quadratic slope divisor out', 'tttpppko',
    'reduce'
)
om__huber_backward_call = om_library.bind(
    '_plans_h._huber_backward', 'cotangent input target weight delta quadratic slope scale out',
    'ttttppppo', 'pointwise'
)
om__kl_div_call = om_library.bind(
    '_plans_k._kl_div', 'input target log_target out', 'ttko', 'pointwise'
)
om__kl_div_sum_call = om_library.bind(
    '_plans_k._kl_div_sum', 'input target log_target divisor out', 'ttkpo', 'reduce'
)
om__check_probabilities_call = om_library.bind(
    '_plans_c._check_probabilities', 'input target weight out', 'ttto', 'kernel',
    batch=_composites.om__check_probabilities_batch
)
om__binary_cross_entropy_call = om_library.bind(
    '_plans_b._binary_cross_entropy', 'input target weight out', 'ttto', 'pointwise'
)
om__binary_cross_entropy_sum_call = om_library.bind(
    '_plans_b._binary_cross_entropy_sum', 'input target weight divisor out', 'tttpo', 'reduce'
)
om__binary_cross_entropy_backward_call = om_library.bind(
    '_plans_b._binary_cross_entropy_backward', 'input target weight cotangent scale out', 'ttttpo',
    'pointwise'
)
om__binary_cross_entropy_with_logits_call = om_library.bind(
    '_plans_b._binary_cross_entropy_with_logits', 'input target weight pos_weight out', 'tttto',
    'pointwise'
)
om__binary_cross_entropy_with_logits_sum_call = om_library.bind(
    '_plans_b._binary_cross_entropy_with_logits_sum', 'input target weight pos_weight divisor out',
    'ttttpo', 'reduce'
)
om__binary_cross_entropy_with_logits_backward_call = om_library.bind(
    '_plans_b._binary_cross_entropy_with_logits_backward',
    'input target weight pos_weight cotangent scale out', 'tttttpo', 'pointwise'
)
om__log_partition_call = om_library.bind(
    '_plans_l._log_partition', 'input dim out', 'tko', 'reduce', results=om__log_partition_result
)
om__cross_entropy_indices_call = om_library.bind(
    '_plans_c._cross_entropy_indices',
    'input target weight top rest smooth_loss ignore_index reduction smoothing out', 'ttttttpkpo',
    'kernel', batch=_composites.om__cross_entropy_indices_batch,
    batch_values=_composites.om__cross_entropy_indices_batch_values
)
om__cross_entropy_probabilities_call = om_library.bind(
    '_plans_c._cross_entropy_probabilities',
    'input top rest target weight dim keep even divisor dtype out', 'tttttkpppko', 'reduce'
)
om__nll_weights_call = om_library.bind(
    '_plans_n._nll_weights', 'target weight classes ignore_index weighted average dtype out',
    'ttkpkkko', 'kernel', batch=_composites.om__nll_weights_batch,
    batch_values=_composites.om__nll_weights_batch_values
)
om__cross_entropy_backward_call = om_library.bind(
    '_plans_c._cross_entropy_backward', 'probability target classes share dtype out', 'ttttko',
    'pointwise'
)
om__smoothed_cross_entropy_backward_call = om_library.bind(
    '_plans_s._smoothed_cross_entropy_backward',
    'probability target classes share smooth_share weight total_weight dtype out', 'tttttttko',
    'pointwise'
)
om__cross_entropy_weight_backward_call = om_library.bind(
    '_plans_c._cross_entropy_weight_backward',
    'log_probability target share mean_loss keep even dim out', 'ttttppko', 'reduce'
)
om__cross_entropy_shares_call = om_library.bind(
    '_plans_c._cross_entropy_shares', 'cotangent target weight keep even dtype out', 'tttppko',
    'pointwise'
)
om__cross_entropy_probabilities_backward_call = om_library.bind(
    '_plans_c._cross_entropy_probabilities_backward', 'probability share total_share out', 'ttto',
    'pointwise'
)
om__slice_call = om_library.bind(
    '_plans_s._slice', 'input dim start length step', 'akkkk', 'view', aliases=True
)
om__slice_backward_call = om_library.bind(
    '_plans_s._slice_backward', 'src dim size start step out', 'tkkkko', 'kernel', dims='dim'
)
om__diagonal_backward_call = om_library.bind(
    '_plans_d._diagonal_backward', 'src rows columns offset dim1 dim2 out', 'tkkkkko', 'kernel',
    dims='dim1 dim2'
)
om__repeat_backward_call = om_library.bind(
    '_plans_r._repeat_backward', 'input repeats sizes out', 'tkko', 'composite',
    body=_composites._repeat_backward
)
om__unfold_backward_call = om_library.bind(
    '_plans_u._unfold_backward', 'windows dim n step out', 'tkkko', 'kernel'
)
om__broadcast_zeros_call = om_library.bind(
    '_plans_b._broadcast_zeros', 'like shape out', 'tko', 'composite',
    body=_composites._broadcast_zeros
)
om__index_call = om_library.bind(
    '_plans_i._index', 'input indices dim out', 'tlko', 'kernel', batch=_composites.om__index_batch,
    batch_values=_composites.om__index_batch_values
)
om__index_put_call = om_library.bind(
    '_plans_i._index_put', 'input indices values accumulate dim out', 'tlckko', 'kernel',
    batch=_composites.om__index_put_batch, batch_values=_composites.om__index_put_batch_values
)
om__scatter_backward_call = om_library.bind(
    '_plans_s._scatter_backward', 'grad_out input dim index src reduce out', 'takttko', 'composite',
    body=_composites._scatter_backward
)
om__is_last_occurrence_call = om_library.bind(
    '_plans_i._is_last_occurrence', 'index dim size out', 'akko', 'composite',
    body=_composites._is_last_occurrence
)
om__scatter_reduce_counts_call = om_library.bind(
    '_plans_s._scatter_reduce_counts', 'input dim index src result all_count include_self out',
    'akattkko', 'composite', body=_composites._scatter_reduce_counts
)
om__exclusive_products_call = om_library.bind(
    '_plans_e._exclusive_products', 'input dim index src include_self out', 'tkttko', 'composite',
    body=_composites._exclusive_products
)
om__crop_call = om_library.bind('_plans_c._crop', 'input like', 'aa', 'view', aliases=True)
om__crop_backward_call = om_library.bind(
    '_plans_c._crop_backward', 'input like out', 'tao', 'composite', body=_composites._crop_backward
)
om__zero_pad_call = om_library.bind(
    '_plans_z._zero_pad', 'input shape out', 'tko', 'kernel', batch=_composites.om__zero_pad_batch,
    batch_values=_composites.om__zero_pad_batch_values
)
om__masked_scatter_backward_call = om_library.bind(
    '_plans_m._masked_scatter_backward', 'input mask size out', 'ttko', 'composite',
    body=_composites._masked_scatter_backward, batch=_composites.om__masked_scatter_backward_batch,
    batch_values=_composites.om__masked_scatter_backward_batch_values
)
om__unravel_index_call = om_library.bind(
    '_plans_u._unravel_index', 'indices shape out', 'tko', 'kernel'
)
om__grid_axis_call = om_library.bind(
    '_plans_g._grid_axis', 'input grid axis', 'akk', 'view', aliases=True
)
om__sample_call = om_library.bind(
    '_plans_s._sample', 'key size dtype kind a b out', 'pkkkppo', 'kernel'
)
om__sample_bernoulli_call = om_library.bind(
    '_plans_s._sample_bernoulli', 'key p size dtype out', 'ptkko', 'kernel'
)
om__sample_normal_call = om_library.bind(
    '_plans_s._sample_normal', 'key mean std out', 'ptto', 'kernel'
)
om__multinomial_call = om_library.bind(
    '_plans_m._multinomial', 'key input num_samples replacement out', 'ptkko', 'kernel'
)
om__randint_call = om_library.bind(
    '_plans_r._randint', 'key low last size dtype out', 'pppkko', 'kernel'
)
om__randperm_call = om_library.bind('_plans_r._randperm', 'key n dtype out', 'pkko', 'kernel')
om__dropout_call = om_library.bind('_plans_d._dropout', 'input key p out', 'tpko', 'kernel')
om__dropout_where_call = om_library.bind(
    '_plans_d._dropout_where', 'input is_dropped scale shift dropped out', 'ttpppo', 'pointwise'
)
om__rrelu_call = om_library.bind('_plans_r._rrelu', 'input slope sign out', 'ttto', 'pointwise')
om__gumbel_scores_call = om_library.bind(
    '_plans_g._gumbel_scores', 'logits noise tau out', 'ttpo', 'pointwise'
)
om__straight_through_call = om_library.bind(
    '_plans_s._straight_through', 'soft hard out', 'tto', 'pointwise'
)
om__normal_call = om_library.bind(
    '_plans_n._normal', 'self mean std out', 'akko', 'composite', body=_composites._normal,
    draws=True
)
om__bernoulli_call = om_library.bind(
    '_plans_b._bernoulli', 'self p out', 'ato', 'composite', body=_composites._bernoulli, draws=True
)
om__random__below_call = om_library.bind(
    '_plans_r._random__below', 'self to out', 'ako', 'composite', body=_composites._random__below,
    draws=True
)
om__random__between_call = om_library.bind(
    '_plans_r._random__between', 'self from_ to out', 'akko', 'composite',
    body=_composites._random__between, draws=True
)
om__contract_call = om_library.bind(
    '_plans_c._contract', 'left right addend labels shape alpha beta others out', 'tttkkpplo',
    'kernel', batch=_composites.om__contract_batch,
    batch_values=_composites.om__contract_batch_values
)
om__dot_call = om_library.bind('_plans_d._dot', 'input other dim out', 'ttko', 'reduce')
om__einsum_call = om_library.bind(
    '_plans_e._einsum', 'factors labels dtype out', 'lkko', 'composite', body=_composites._einsum
)
om__einsum_view_call = om_library.bind(
    '_plans_e._einsum_view', 'input labels', 'ak', 'view', aliases=True
)
om__cdist_call = om_library.bind('_plans_c._cdist', 'x1 x2 p out', 'ttko', 'kernel')
om__cdist_backward_call = om_library.bind(
    '_plans_c._cdist_backward', 'x1 x2 distances grad_output p out', 'ttttpo', 'kernel'
)
om__pairwise_distance_call = om_library.bind(
    '_plans_p._pairwise_distance', 'x1 x2 eps dim keepdim out', 'ttpkko', 'reduce'
)
om__scaled_pairwise_distance_call = om_library.bind(
    '_plans_s._scaled_pairwise_distance', 'x1 x2 eps dim out', 'ttpko', 'reduce',
    results=om__scaled_pairwise_distance_result
)
om__pairwise_distance_backward_call = om_library.bind(
    '_plans_p._pairwise_distance_backward', 'x1 x2 eps shrink length grad_output out', 'ttpttto',
    'pointwise'
)
om__reciprocal_norm_call = om_library.bind(
    '_plans_r._reciprocal_norm', 'length shrink eps out', 'ttpo', 'pointwise'
)
om__normalized_dot_call = om_library.bind(
    '_plans_n._normalized_dot', 'input shrink reciprocal other dim out', 'ttttko', 'reduce'
)
om__cosine_similarity_backward_call = om_library.bind(
    '_plans_c._cosine_similarity_backward',
    'own own_shrink own_share other other_shrink other_share scale dtype out', 'tttttttko',
    'pointwise'
)
om__distance_pair_sums_call = om_library.bind(
    '_plans_d._distance_pair_sums', 'x1 x2 distances left right exponent odd out', 'tttttpko',
    'kernel'
)
om__distance_row_sums_call = om_library.bind(
    '_plans_d._distance_row_sums', 'x1 x2 distances weights right exponent odd out', 'tttttpko',
    'kernel'
)
om__distance_sums_backward_call = om_library.bind(
    '_plans_d._distance_sums_backward', 'x1 x2 distances weights left right exponent odd out',
    'ttttttpko', 'composite', results=om__distance_sums_backward_result,
    body=_composites._distance_sums_backward
)
om__pair_positions_call = om_library.bind('_plans_p._pair_positions', 'rows out', 'ko', 'kernel')
om__pack_linear_call = om_library.bind('_plans_p._pack_linear', 'weight out', 'to', 'kernel')
om__packed_linear_call = om_library.bind(
    '_plans_p._packed_linear',
    'input packed bias residual features activation low high is_residual_first factor out',
    'ttttkkppkto', 'kernel'
)
om__packed_feed_forward_call = om_library.bind(
    '_plans_p._packed_feed_forward',
    'input first first_bias second second_bias residual features activation low high out',
    'ttttttkkppo', 'kernel'
)
om__convolve_call = om_library.bind(
    '_plans_c._convolve', 'a b bias target size stride padding dilation groups channels_last out',
    'tttkkkkkkko', 'kernel'
)
om__convolution_call = om_library.bind(
    '_plans_c._convolution', 'a b bias target shape stride padding dilation groups out',
    'tttkkkkkko', 'composite', body=_composites._convolution,
    batch=_composites.om__convolution_batch, batch_values=_composites.om__convolution_batch_values
)
om__packed_convolution_call = om_library.bind(
    '_plans_p._packed_convolution',
    'input weights biases bounds points gate residual layers is_residual_first out', 'tllttttkko',
    'kernel'
)
om__round_to_uint8_call = om_library.bind(
    '_plans_r._round_to_uint8', 'input out', 'to', 'pointwise'
)
om__constant_pad_nd_call = om_library.bind(
    '_plans_c._constant_pad_nd', 'input widths value out', 'tkto', 'kernel'
)
om__reshape_copy_call = om_library.bind('_plans_r._reshape_copy', 'input shape', 'ak', 'view')
om__grid_sampler_call = om_library.bind(
    '_plans_g._grid_sampler', 'input grid rank mode padding_mode align_corners out', 'ttkkkko',
    'kernel'
)
om__grid_sampler_backward_call = om_library.bind(
    '_plans_g._grid_sampler_backward',
    'grad_output input grid rank mode padding_mode align_corners out', 'tttkkkko', 'kernel',
    results=om__grid_sampler_backward_result
)
om__max_pool_call = om_library.bind(
    '_plans_m._max_pool', 'input sizes window out', 'tkko', 'kernel'
)
om__max_pool_with_indices_call = om_library.bind(
    '_plans_m._max_pool_with_indices', 'input sizes window out', 'tkko', 'kernel',
    results=om__max_pool_with_indices_result
)
om__max_pool_backward_call = om_library.bind(
    '_plans_m._max_pool_backward', 'grad_output input rank window out', 'ttkko', 'kernel'
)
om__resample_call = om_library.bind(
    '_plans_r._resample',
    'input sizes mode window factor_d factor_h factor_w align_corners adjoint out', 'tkkkkkkkko',
    'kernel'
)
om__remap_call = om_library.bind(
    '_plans_r._remap', 'input value sizes mode window factor_d factor_h factor_w out', 'ttkkkkkko',
    'kernel'
)
om__grid_derivative_call = om_library.bind(
    '_plans_g._grid_derivative', 'input grid orders rank mode padding_mode align_corners out',
    'ttkkkkko', 'kernel'
)
om__grid_derivative_backward_call = om_library.bind(
    '_plans_g._grid_derivative_backward',
    'grad_output like grid orders rank mode padding_mode align_corners out', 'tttkkkkko', 'kernel'
)
om__grid_slopes_call = om_library.bind(
    '_plans_g._grid_slopes',
    'grad_output input grid orders rank mode padding_mode align_corners out', 'tttkkkkko',
    'composite', body=_composites._grid_slopes
)
om__embedding_call = om_library.bind('_plans_e._embedding', 'input weight out', 'tto', 'kernel')
om__embedding_renorm_call = om_library.bind(
    '_plans_e._embedding_renorm', 'input weight max_norm norm_type out', 'tmkko', 'kernel'
)
om__embedding_backward_call = om_library.bind(
    '_plans_e._embedding_backward',
    'grad_output index bag scales rows padding_idx scale_grad_by_freq out', 'ttttkkko', 'kernel',
    batch=_composites.om__embedding_backward_batch,
    batch_values=_composites.om__embedding_backward_batch_values
)
om__embedding_bag_sum_call = om_library.bind(
    '_plans_e._embedding_bag_sum', 'input weight offsets scales bags averaged padding_idx out',
    'ttttkkko', 'kernel'
)
om__embedding_bag_max_call = om_library.bind(
    '_plans_e._embedding_bag_max', 'input weight offsets bags padding_idx indices out', 'tttkkko',
    'kernel'
)
om__offset2bag_call = om_library.bind(
    '_plans_o._offset2bag', 'input offsets bags rows averaged padding_idx dtype out', 'ttkkkkko',
    'kernel', results=om__offset2bag_result
)
om__quantized_linear_call = om_library.bind(
    '_plans_q._quantized_linear', 'input weight scales bias group_size out', 'ttttko', 'kernel'
)
om__scaled_dot_product_attention_call = om_library.bind(
    '_plans_s._scaled_dot_product_attention',
    'query key value mask seed p scale causal enable_gqa out', 'tttttkpkko', 'kernel',
    results=om__scaled_dot_product_attention_result
)
om__scaled_dot_product_attention_backward_call = om_library.bind(
    '_plans_s._scaled_dot_product_attention_backward',
    'query key value mask seed output statistics grad_output grad_statistics p scale causal enable_gqa for_mask out',
    'tttttttttkpkkko', 'kernel', results=om__scaled_dot_product_attention_backward_result,
    batch=_composites.om__scaled_dot_product_attention_backward_batch,
    batch_values=_composites.om__scaled_dot_product_attention_backward_batch_values
)
om__attention_scores_call = om_library.bind(
    '_plans_a._attention_scores', 'left right out', 'tto', 'composite',
    body=_composites._attention_scores
)
om__weighted_rows_call = om_library.bind(
    '_plans_w._weighted_rows', 'weights rows out', 'tto', 'composite',
    body=_composites._weighted_rows
)
om__attention_weights_call = om_library.bind(
    '_plans_a._attention_weights', 'scores total factor out', 'ttto', 'composite',
    body=_composites._attention_weights
)
om__rotary_call = om_library.bind(
    '_plans_r._rotary', 'input cosines sines half out', 'tttko', 'kernel'
)
om__sgd_call = om_library.bind(
    '_plans_s._sgd', 'param gradient sign decay lr out', 'ttpppo', 'pointwise'
)
om__sgd_momentum_call = om_library.bind(
    '_plans_s._sgd_momentum', 'param gradient velocity sign decay lr momentum gain nesterov out',
    'tttpppppko', 'pointwise', results=om__sgd_momentum_result
)
om__adam_call = om_library.bind(
    '_plans_a._adam',
    'param gradient mean square sign decay lr shrink rate1 beta2 rate2 unbias eps out',
    'ttttpppppppppo', 'pointwise', results=om__adam_result
)
om__amsgrad_call = om_library.bind(
    '_plans_a._amsgrad',
    'param gradient mean square peak sign decay lr shrink rate1 beta2 rate2 unbias eps out',
    'tttttpppppppppo', 'pointwise', results=om__amsgrad_result
)
om__rmsprop_call = om_library.bind(
    '_plans_r._rmsprop', 'param gradient square sign decay lr alpha rate eps out', 'tttppppppo',
    'pointwise', results=om__rmsprop_result
)
om__rmsprop_either_call = om_library.bind(
    '_plans_r._rmsprop_either',
    'param gradient square extra sign decay lr alpha rate eps momentum centered out',
    'ttttpppppppko', 'pointwise', results=om__rmsprop_either_result
)
om__rmsprop_both_call = om_library.bind(
    '_plans_r._rmsprop_both',
    'param gradient square velocity mean sign decay lr alpha rate eps momentum out',
    'tttttpppppppo', 'pointwise', results=om__rmsprop_both_result
)
om__complex_addmm_call = om_library.bind(
    '_plans_c._complex_addmm', 'left right addend labels shape alpha beta out', 'tttkkppo',
    'composite', body=_composites._complex_addmm
)
om__gamma_density_call = om_library.bind('_plans_g._gamma_density', 'a x out', 'tto', 'pointwise')
om__gegenbauer_call = om_library.bind(
    '_plans_g._gegenbauer', 'input n lower order out', 'ttppo', 'pointwise'
)
om__laguerre_call = om_library.bind('_plans_l._laguerre', 'input n alpha out', 'ttpo', 'pointwise')
om__logaddexp2_backward_call = om_library.bind(
    '_plans_l._logaddexp2_backward', 'cotangent input other out', 'ttto', 'pointwise'
)
om__log_ndtr_backward_call = om_library.bind(
    '_plans_l._log_ndtr_backward', 'cotangent input out', 'tto', 'pointwise'
)
om__fft_call = om_library.bind(
    '_plans_f._fft', 'input sizes dims gives inverse scale weight out', 'tkkkkpko', 'kernel',
    batch=_composites.om__fft_batch, batch_values=_composites.om__fft_batch_values, dims='dims'
)
om__frequencies_call = om_library.bind(
    '_plans_f._frequencies', 'count wraps_at n d dtype out', 'kpppko', 'kernel'
)
om__cosine_window_call = om_library.bind(
    '_plans_c._cosine_window', 'triangle constant linear quadratic out', 'tpppo', 'pointwise'
)
om__kaiser_window_call = om_library.bind(
    '_plans_k._kaiser_window', 'triangle beta out', 'tpo', 'pointwise'
)
om__checked_envelope_call = om_library.bind(
    '_plans_c._checked_envelope', 'envelope out', 'to', 'kernel'
)
om__small_solve_call = om_library.bind('_plans_s._small_solve', 'input other out', 'tto', 'kernel')
om__small_solve_ex_call = om_library.bind(
    '_plans_s._small_solve_ex', 'input other out', 'tto', 'kernel',
    results=om__small_solve_ex_result
)
om__small_solve_vector_call = om_library.bind(
    '_plans_s._small_solve_vector', 'input other out', 'tto', 'kernel'
)
om__small_solve_vector_ex_call = om_library.bind(
    '_plans_s._small_solve_vector_ex', 'input other out', 'tto', 'kernel',
    results=om__small_solve_vector_ex_result
)
om__small_inv_call = om_library.bind('_plans_s._small_inv', 'input out', 'to', 'kernel')
om__small_inv_ex_call = om_library.bind(
    '_plans_s._small_inv_ex', 'input out', 'to', 'kernel', results=om__small_inv_ex_result
)
om__small_det_call = om_library.bind('_plans_s._small_det', 'input out', 'to', 'kernel')
om__small_slogdet_call = om_library.bind(
    '_plans_s._small_slogdet', 'input out', 'to', 'kernel', results=om__small_slogdet_result
)
om__small_cholesky_call = om_library.bind(
    '_plans_s._small_cholesky', 'input upper out', 'tko', 'kernel'
)
om__small_cholesky_ex_call = om_library.bind(
    '_plans_s._small_cholesky_ex', 'input upper out', 'tko', 'kernel',
    results=om__small_cholesky_ex_result
)
om__small_qr_call = om_library.bind(
    '_plans_s._small_qr', 'input complete out', 'tko', 'kernel', results=om__small_qr_result
)
om__small_qr_r_call = om_library.bind('_plans_s._small_qr_r', 'input out', 'to', 'kernel')
om__small_eigh_call = om_library.bind(
    '_plans_s._small_eigh', 'input upper out', 'tko', 'kernel', results=om__small_eigh_result
)
om__small_eigvalsh_call = om_library.bind(
    '_plans_s._small_eigvalsh', 'input upper out', 'tko', 'kernel'
)
om__small_svd_call = om_library.bind(
    '_plans_s._small_svd', 'input full_matrices out', 'tko', 'kernel', results=om__small_svd_result
)
om__small_svdvals_call = om_library.bind('_plans_s._small_svdvals', 'input out', 'to', 'kernel')
om__lu_call = om_library.bind(
    '_plans_l._lu', 'matrix pivot check out', 'tkko', 'kernel', results=om__lu_result
)
om__substitute_call = om_library.bind(
    '_plans_s._substitute', 'triangle sides pivots upper unit check out', 'tttkkko', 'kernel'
)
om__cholesky_upper_call = om_library.bind(
    '_plans_c._cholesky_upper', 'matrix check out', 'tko', 'kernel',
    results=om__cholesky_upper_result
)
om__householder_call = om_library.bind(
    '_plans_h._householder', 'columns complete has_basis out', 'tkko', 'kernel',
    results=om__householder_result
)
om__matrix_exp_call = om_library.bind('_plans_m._matrix_exp', 'matrix out', 'to', 'kernel')
om__row_order_call = om_library.bind(
    '_plans_r._row_order', 'pivots rows inverts out', 'tkko', 'kernel'
)
om__rounding_gap_call = om_library.bind(
    '_plans_r._rounding_gap', 'values out', 'to', 'composite', body=_composites._rounding_gap
)
om__same_block_call = om_library.bind(
    '_plans_s._same_block', 'values out', 'to', 'composite', body=_composites._same_block
)
om__slope_unknown_call = om_library.bind(
    '_plans_s._slope_unknown', 'gradient matrix is_unknown out', 'ttto', 'composite',
    body=_composites._slope_unknown
)
om__spectral_block_call = om_library.bind(
    '_plans_s._spectral_block', 'matrix left values right out', 'tttto', 'composite',
    body=_composites._spectral_block
)
om__solve_blocks_call = om_library.bind(
    '_plans_s._solve_blocks', 'block given before out', 'ttko', 'composite',
    body=_composites._solve_blocks
)
om__values_backward_call = om_library.bind(
    '_plans_v._values_backward', 'matrix left values right cotangent is_svd out', 'tttttko',
    'composite', body=_composites._values_backward
)
om__singular_values_backward_call = om_library.bind(
    '_plans_s._singular_values_backward', 'matrix cotangent out', 'tto', 'composite',
    body=_composites._singular_values_backward
)
om__vectors_backward_call = om_library.bind(
    '_plans_v._vectors_backward', 'matrix basis values right cotangent is_svd out', 'tttttko',
    'composite', body=_composites._vectors_backward
)
om__eig_backward_call = om_library.bind(
    '_plans_e._eig_backward', 'matrix values vectors of_values of_vectors out', 'ttttto',
    'composite', body=_composites._eig_backward
)
om__matched_to_call = om_library.bind(
    '_plans_m._matched_to', 'values others cotangent out', 'ttto', 'composite',
    body=_composites._matched_to
)
om__adjoint_call = om_library.bind(
    '_plans_a._adjoint', 'matrix', 'a', 'composite', body=_composites._adjoint, aliases=True
)
om__solve_call = om_library.bind(
    '_plans_s._solve', 'A B is_vector out', 'ttko', 'composite', body=_composites._solve
)
om__solve_ex_call = om_library.bind(
    '_plans_s._solve_ex', 'A B is_vector check out', 'ttkko', 'composite',
    results=om__solve_ex_result, body=_composites._solve_ex
)
om__solve_by_lu_call = om_library.bind(
    '_plans_s._solve_by_lu', 'A B squeezes check out', 'ttkko', 'composite',
    results=om__solve_by_lu_result, body=_composites._solve_by_lu
)
om__solve_backward_call = om_library.bind(
    '_plans_s._solve_backward', 'A solution cotangent is_vector out', 'tttko', 'composite',
    results=om__solve_backward_result, body=_composites._solve_backward
)
om__solve_right_triangular_call = om_library.bind(
    '_plans_s._solve_right_triangular', 'triangle sides upper out', 'ttko', 'composite',
    body=_composites._solve_right_triangular
)
om__permute_rows_call = om_library.bind(
    '_plans_p._permute_rows', 'matrix pivots inverts out', 'atko', 'composite',
    body=_composites._permute_rows
)
om__signed_pivots_call = om_library.bind(
    '_plans_s._signed_pivots', 'A out', 'to', 'composite', body=_composites._signed_pivots
)
om__adjugate_call = om_library.bind(
    '_plans_a._adjugate', 'matrix directions out', 'tlo', 'composite', body=_composites._adjugate
)
om__adjugate_derivative_call = om_library.bind(
    '_plans_a._adjugate_derivative', 'matrix directions out', 'tlo', 'python',
    function=('._python_adjugate_458e614e', 'derivative', 'adjugate.py', 2, {})
)
om__adjugate_from_inverse_call = om_library.bind(
    '_plans_a._adjugate_from_inverse', 'matrix det inverse out', 'ttto', 'python',
    function=('._python_adjugate_458e614e', 'from_inverse', 'adjugate.py', 3, {})
)
om__cholesky_backward_call = om_library.bind(
    '_plans_c._cholesky_backward', 'factor cotangent upper out', 'ttko', 'composite',
    body=_composites._cholesky_backward
)
om__solve_cholesky_call = om_library.bind(
    '_plans_s._solve_cholesky', 'factor sides upper out', 'ttko', 'composite',
    body=_composites._solve_cholesky
)
om__qr_call = om_library.bind(
    '_plans_q._qr', 'matrix complete out', 'tko', 'python', results=om__qr_result,
    function=('._python_lapack_0ea5cfac', 'qr', 'lapack.py', 2, {})
)
om__qr_backward_call = om_library.bind(
    '_plans_q._qr_backward', 'matrix Q R of_Q of_R out', 'ttttto', 'composite',
    body=_composites._qr_backward
)
om__completed_basis_backward_call = om_library.bind(
    '_plans_c._completed_basis_backward', 'basis cotangent out', 'tto', 'composite',
    body=_composites._completed_basis_backward
)
om__lapack_eigh_call = om_library.bind(
    '_plans_l._lapack_eigh', 'matrix upper out', 'tko', 'python', results=om__lapack_eigh_result,
    function=('._python_lapack_0ea5cfac', 'eigh', 'lapack.py', 2, {})
)
om__eigh_call = om_library.bind(
    '_plans_e._eigh', 'input upper small out', 'tkko', 'composite', results=om__eigh_result,
    body=_composites._eigh
)
om__eigvalsh_call = om_library.bind(
    '_plans_e._eigvalsh', 'matrix upper out', 'tko', 'python',
    function=('._python_lapack_0ea5cfac', 'eigvalsh', 'lapack.py', 2, {})
)
om__lapack_svd_call = om_library.bind(
    '_plans_l._lapack_svd', 'matrix full_matrices out', 'tko', 'python',
    results=om__lapack_svd_result, function=('._python_lapack_0ea5cfac', 'svd', 'lapack.py', 2, {})
)
om__svd_call = om_library.bind(
    '_plans_s._svd', 'A full_matrices small out', 'tkko', 'composite', results=om__svd_result,
    body=_composites._svd
)
om__svdvals_call = om_library.bind(
    '_plans_s._svdvals', 'matrix out', 'to', 'python',
    function=('._python_lapack_0ea5cfac', 'svdvals', 'lapack.py', 1, {})
)
om__cutoff_call = om_library.bind(
    '_plans_c._cutoff', 'largest atol rtol usual out', 'tttpo', 'pointwise'
)
om__count_above_call = om_library.bind(
    '_plans_c._count_above', 'values cutoff out', 'tto', 'kernel'
)
om__reciprocal_above_call = om_library.bind(
    '_plans_r._reciprocal_above', 'values cutoff out', 'tto', 'pointwise'
)
om__least_squares_call = om_library.bind(
    '_plans_l._least_squares', 'matrix sides rtol out', 'atpo', 'composite',
    results=om__least_squares_result, body=_composites._least_squares
)
om__matrix_power_call = om_library.bind(
    '_plans_m._matrix_power', 'matrix power out', 'tko', 'python',
    function=('._python_lapack_0ea5cfac', 'matrix_power', 'lapack.py', 2, {})
)
om__bordered_call = om_library.bind(
    '_plans_b._bordered', 'matrix corner out', 'tto', 'composite', body=_composites._bordered
)
om__matrix_scale_call = om_library.bind(
    '_plans_m._matrix_scale', 'matrix out', 'to', 'composite', body=_composites._matrix_scale
)
om__addr_call = om_library.bind(
    '_plans_a._addr', 'input column row beta alpha out', 'tttppo', 'pointwise'
)
om__max_unpool_call = om_library.bind(
    '_plans_m._max_unpool', 'input indices sizes out', 'ttko', 'kernel'
)
om__fold_call = om_library.bind('_plans_f._fold', 'input sizes window out', 'tkko', 'kernel')
om__square_to_double_call = om_library.bind(
    '_plans_s._square_to_double', 'input out', 'to', 'pointwise'
)
om__local_response_call = om_library.bind(
    '_plans_l._local_response', 'input mean_square alpha beta k out', 'ttpppo', 'pointwise'
)
om__total_loss_call = om_library.bind(
    '_plans_t._total_loss', 'terms divisor dtype out', 'tkko', 'reduce'
)
om__margin_ranking_call = om_library.bind(
    '_plans_m._margin_ranking', 'input1 input2 target margin dtype out', 'tttpko', 'pointwise'
)
om__hinge_embedding_call = om_library.bind(
    '_plans_h._hinge_embedding', 'input target margin dtype out', 'ttpko', 'pointwise'
)
om__soft_margin_call = om_library.bind(
    '_plans_s._soft_margin', 'input target dtype out', 'ttko', 'pointwise'
)
om__multilabel_soft_margin_call = om_library.bind(
    '_plans_m._multilabel_soft_margin', 'input target weight dim out', 'tttko', 'reduce'
)
om__double_distance_call = om_library.bind(
    '_plans_d._double_distance', 'x1 x2 eps dim out', 'ttpko', 'reduce'
)
om__smoothed_cosine_call = om_library.bind(
    '_plans_s._smoothed_cosine', 'x1 x2 dim dtype out', 'ttkko', 'reduce'
)
om__cosine_embedding_call = om_library.bind(
    '_plans_c._cosine_embedding', 'cosine target margin dtype out', 'ttpko', 'pointwise'
)
om__poisson_nll_call = om_library.bind(
    '_plans_p._poisson_nll', 'input target log_input eps dtype out', 'ttkpko', 'pointwise'
)
om__add_stirling_call = om_library.bind(
    '_plans_a._add_stirling', 'terms target dtype out', 'ttko', 'pointwise'
)
om__clamp_variance_call = om_library.bind(
    '_plans_c._clamp_variance', 'var eps dtype out', 'tpko', 'kernel',
    batch=_composites.om__clamp_variance_batch,
    batch_values=_composites.om__clamp_variance_batch_values
)
om__gaussian_nll_call = om_library.bind(
    '_plans_g._gaussian_nll', 'input target var constant dtype out', 'tttpko', 'pointwise'
)
om__multi_margin_call = om_library.bind(
    '_plans_m._multi_margin', 'input target margin is_squared out', 'ttpko', 'kernel'
)
om__hinge_slopes_call = om_library.bind(
    '_plans_h._hinge_slopes', 'input own cotangent margin is_squared out', 'tttpko', 'pointwise'
)
om__multilabel_margin_call = om_library.bind(
    '_plans_m._multilabel_margin', 'input target out', 'tto', 'kernel'
)
om__multilabel_margin_slopes_call = om_library.bind(
    '_plans_m._multilabel_margin_slopes', 'input target out', 'tto', 'kernel'
)
om__integers_call = om_library.bind('_plans_i._integers', 'values out', 'ko', 'kernel')
om__ctc_starts_call = om_library.bind('_plans_c._ctc_starts', 'lengths labels out', 'tpo', 'kernel')
om__ctc_loss_call = om_library.bind(
    '_plans_c._ctc_loss', 'log_probs targets start frames length blank zero_infinity per_label out',
    'tttttkkko', 'kernel'
)
om__ctc_loss_backward_call = om_library.bind(
    '_plans_c._ctc_loss_backward',
    'cotangent log_probs targets start frames length blank zero_infinity per_label out',
    'ttttttkkko', 'kernel'
)
om__ctc_loss_double_backward_call = om_library.bind(
    '_plans_c._ctc_loss_double_backward',
    'direction cotangent log_probs targets start frames length blank zero_infinity per_label out',
    'tttttttkkko', 'kernel'
)
om__lstm_state_call = om_library.bind(
    '_plans_l._lstm_state', 'input_gate forget_gate candidate cell out', 'tttto', 'pointwise'
)
om__lstm_output_call = om_library.bind(
    '_plans_l._lstm_output', 'output_gate cell out', 'tto', 'pointwise'
)
om__gru_candidate_call = om_library.bind(
    '_plans_g._gru_candidate', 'reset_gate from_input from_hidden out', 'ttto', 'pointwise'
)
om__gru_output_call = om_library.bind(
    '_plans_g._gru_output', 'update_gate candidate hidden out', 'ttto', 'pointwise'
)
om__recurrent_layer_call = om_library.bind(
    '_plans_r._recurrent_layer', 'gates sizes weight bias hidden cell kind reverse out',
    'mtttttkko', 'kernel', results=om__recurrent_layer_result
)
om__recurrent_layer_backward_call = om_library.bind(
    '_plans_r._recurrent_layer_backward',
    'by_outputs by_last_hidden by_last_cell gates sizes weight before kept kind reverse out',
    'ttttttttkko', 'kernel', results=om__recurrent_layer_backward_result
)
om__trapezoid_areas_call = om_library.bind(
    '_plans_t._trapezoid_areas', 'left right width dtype out', 'tttko', 'pointwise'
)
om__trapezoid_sum_call = om_library.bind(
    '_plans_t._trapezoid_sum', 'left right width dim dtype out', 'tttkko', 'reduce'
)
om__even_slopes_call = om_library.bind(
    '_plans_e._even_slopes', 'input spacing dim edge_order transposed out', 'ttkkko', 'kernel'
)
om__parabola_slopes_call = om_library.bind(
    '_plans_p._parabola_slopes', 'input gaps dim at out', 'ttkko', 'composite',
    body=_composites._parabola_slopes
)
om__uneven_slopes_call = om_library.bind(
    '_plans_u._uneven_slopes', 'input points dim edge_order out', 'aakko', 'composite',
    body=_composites._uneven_slopes
)
om__observation_weights_call = om_library.bind(
    '_plans_o._observation_weights', 'frequencies reliabilities out', 'tto', 'kernel'
)
om__centred_call = om_library.bind(
    '_plans_c._centred', 'rows shares dtype out', 'atko', 'composite', body=_composites._centred
)
om__covariance_call = om_library.bind(
    '_plans_c._covariance', 'input correction fweights aweights out', 'aptto', 'composite',
    body=_composites._covariance
)
om__sort_columns_call = om_library.bind(
    '_plans_s._sort_columns', 'input out', 'to', 'kernel', batch=_composites.om__sort_columns_batch
)
om__renorm_factor_call = om_library.bind(
    '_plans_r._renorm_factor', 'length maxnorm out', 'tpo', 'pointwise'
)
om__histogramdd_call = om_library.bind(
    '_plans_h._histogramdd', 'input bins bounds given weight density out', 'tklktko', 'kernel',
    results=om__histogramdd_result
)
om_abs_call = om_library.bind('_plans_a.abs', 'input out', 'to', 'pointwise')
om_acos_call = om_library.bind('_plans_a.acos', 'input out', 'to', 'pointwise')
om_acosh_call = om_library.bind('_plans_a.acosh', 'input out', 'to', 'pointwise')
om_asin_call = om_library.bind('_plans_a.asin', 'input out', 'to', 'pointwise')
om_asinh_call = om_library.bind('_plans_a.asinh', 'input out', 'to', 'pointwise')
om_atan_call = om_library.bind('_plans_a.atan', 'input out', 'to', 'pointwise')
om_atanh_call = om_library.bind('_plans_a.atanh', 'input out', 'to', 'pointwise')
om_bitwise_not_call = om_library.bind('_plans_b.bitwise_not', 'input out', 'to', 'pointwise')
om_ceil_call = om_library.bind('_plans_c.ceil', 'input out', 'to', 'pointwise')
om_cos_call = om_library.bind('_plans_c.cos', 'input out', 'to', 'pointwise')
om_cosh_call = om_library.bind('_plans_c.cosh', 'input out', 'to', 'pointwise')
om_deg2rad_call = om_library.bind('_plans_d.deg2rad', 'input out', 'to', 'pointwise')
om_digamma_call = om_library.bind('_plans_d.digamma', 'input out', 'to', 'pointwise')
om_erf_call = om_library.bind('_plans_e.erf', 'input out', 'to', 'pointwise')
om_erfc_call = om_library.bind('_plans_e.erfc', 'input out', 'to', 'pointwise')
om_erfinv_call = om_library.bind('_plans_e.erfinv', 'input out', 'to', 'pointwise')
om_exp_call = om_library.bind('_plans_e.exp', 'input out', 'to', 'pointwise')
om_exp2_call = om_library.bind('_plans_e.exp2', 'input out', 'to', 'pointwise')
om_expm1_call = om_library.bind('_plans_e.expm1', 'input out', 'to', 'pointwise')
om_floor_call = om_library.bind('_plans_f.floor', 'input out', 'to', 'pointwise')
om_frac_call = om_library.bind('_plans_f.frac', 'input out', 'to', 'pointwise')
om_isfinite_call = om_library.bind('_plans_i.isfinite', 'input out', 'to', 'pointwise')
om_isinf_call = om_library.bind('_plans_i.isinf', 'input out', 'to', 'pointwise')
om_isnan_call = om_library.bind('_plans_i.isnan', 'input out', 'to', 'pointwise')
om_isneginf_call = om_library.bind('_plans_i.isneginf', 'input out', 'to', 'pointwise')
om_isposinf_call = om_library.bind('_plans_i.isposinf', 'input out', 'to', 'pointwise')
om_lgamma_call = om_library.bind('_plans_l.lgamma', 'input out', 'to', 'pointwise')
om_log_call = om_library.bind('_plans_l.log', 'input out', 'to', 'pointwise')
om_log10_call = om_library.bind('_plans_l.log10', 'input out', 'to', 'pointwise')
om_log1p_call = om_library.bind('_plans_l.log1p', 'input out', 'to', 'pointwise')
om_log2_call = om_library.bind('_plans_l.log2', 'input out', 'to', 'pointwise')
om_logical_not_call = om_library.bind('_plans_l.logical_not', 'input out', 'to', 'pointwise')
om_logit_call = om_library.bind('_plans_l.logit', 'input eps out', 'tpo', 'pointwise')
om_nan_to_num_call = om_library.bind(
    '_plans_n.nan_to_num', 'input nan posinf neginf out', 'tkkko', 'pointwise'
)
om_neg_call = om_library.bind('_plans_n.neg', 'input out', 'to', 'pointwise')
om_positive_call = om_library.bind('_plans_p.positive', 'input', 'a', 'view', aliases=True)
om_rad2deg_call = om_library.bind('_plans_r.rad2deg', 'input out', 'to', 'pointwise')
om_reciprocal_call = om_library.bind('_plans_r.reciprocal', 'input out', 'to', 'pointwise')
om_round_call = om_library.bind('_plans_r.round', 'input decimals out', 'tko', 'pointwise')
om_rsqrt_call = om_library.bind('_plans_r.rsqrt', 'input out', 'to', 'pointwise')
om_sign_call = om_library.bind('_plans_s.sign', 'input out', 'to', 'pointwise')
om_signbit_call = om_library.bind('_plans_s.signbit', 'input out', 'to', 'pointwise')
om_sin_call = om_library.bind('_plans_s.sin', 'input out', 'to', 'pointwise')
om_sinc_call = om_library.bind('_plans_s.sinc', 'input out', 'to', 'pointwise')
om_sinh_call = om_library.bind('_plans_s.sinh', 'input out', 'to', 'pointwise')
om_sqrt_call = om_library.bind('_plans_s.sqrt', 'input out', 'to', 'pointwise')
om_square_call = om_library.bind('_plans_s.square', 'input out', 'to', 'pointwise')
om_tan_call = om_library.bind('_plans_t.tan', 'input out', 'to', 'pointwise')
om_trunc_call = om_library.bind('_plans_t.trunc', 'input out', 'to', 'pointwise')
om_add_call = om_library.bind('_plans_a.add', 'input other alpha out', 'ttpo', 'pointwise')
om_addcdiv_call = om_library.bind(
    '_plans_a.addcdiv', 'input tensor1 tensor2 value out', 'tttpo', 'pointwise'
)
om_addcmul_call = om_library.bind(
    '_plans_a.addcmul', 'input tensor1 tensor2 value out', 'tttpo', 'pointwise'
)
om_atan2_call = om_library.bind('_plans_a.atan2', 'input other out', 'tto', 'pointwise')
om_bitwise_and_call = om_library.bind('_plans_b.bitwise_and', 'input other out', 'tto', 'pointwise')
om_bitwise_left_shift_call = om_library.bind(
    '_plans_b.bitwise_left_shift', 'input other out', 'cco', 'pointwise'
)
om_bitwise_or_call = om_library.bind('_plans_b.bitwise_or', 'input other out', 'tto', 'pointwise')
om_bitwise_right_shift_call = om_library.bind(
    '_plans_b.bitwise_right_shift', 'input other out', 'cco', 'pointwise'
)
om_bitwise_xor_call = om_library.bind('_plans_b.bitwise_xor', 'input other out', 'tto', 'pointwise')
om_clamp_call = om_library.bind('_plans_c.clamp', 'input min max out', 'ccco', 'pointwise')
om_clamp_max_call = om_library.bind('_plans_c.clamp_max', 'input max out', 'cco', 'pointwise')
om_clamp_min_call = om_library.bind('_plans_c.clamp_min', 'input min out', 'cco', 'pointwise')
om_copysign_call = om_library.bind('_plans_c.copysign', 'input other out', 'tto', 'pointwise')
om_div_call = om_library.bind('_plans_d.div', 'input other rounding_mode out', 'ccko', 'pointwise')
om_eq_call = om_library.bind('_plans_e.eq', 'input other out', 'cco', 'pointwise')
om_floor_divide_call = om_library.bind(
    '_plans_f.floor_divide', 'input other out', 'cco', 'pointwise'
)
om_fmax_call = om_library.bind('_plans_f.fmax', 'input other out', 'cco', 'pointwise')
om_fmin_call = om_library.bind('_plans_f.fmin', 'input other out', 'cco', 'pointwise')
om_fmod_call = om_library.bind('_plans_f.fmod', 'input other out', 'cco', 'pointwise')
om_gcd_call = om_library.bind('_plans_g.gcd', 'input other out', 'cco', 'pointwise')
om_ge_call = om_library.bind('_plans_g.ge', 'input other out', 'cco', 'pointwise')
om_gt_call = om_library.bind('_plans_g.gt', 'input other out', 'cco', 'pointwise')
om_heaviside_call = om_library.bind('_plans_h.heaviside', 'input values out', 'cco', 'pointwise')
om_hypot_call = om_library.bind('_plans_h.hypot', 'input other out', 'tto', 'pointwise')
om_isclose_call = om_library.bind(
    '_plans_i.isclose', 'input other rtol atol equal_nan out', 'ttkkko', 'pointwise'
)
om_lcm_call = om_library.bind('_plans_l.lcm', 'input other out', 'cco', 'pointwise')
om_le_call = om_library.bind('_plans_l.le', 'input other out', 'cco', 'pointwise')
om_lerp_call = om_library.bind('_plans_l.lerp', 'input end weight out', 'ttto', 'pointwise')
om_logaddexp_call = om_library.bind('_plans_l.logaddexp', 'input other out', 'tto', 'pointwise')
om_logical_and_call = om_library.bind('_plans_l.logical_and', 'input other out', 'tto', 'pointwise')
om_logical_or_call = om_library.bind('_plans_l.logical_or', 'input other out', 'tto', 'pointwise')
om_logical_xor_call = om_library.bind('_plans_l.logical_xor', 'input other out', 'tto', 'pointwise')
om_lt_call = om_library.bind('_plans_l.lt', 'input other out', 'cco', 'pointwise')
om_maximum_call = om_library.bind('_plans_m.maximum', 'input other out', 'cco', 'pointwise')
om_minimum_call = om_library.bind('_plans_m.minimum', 'input other out', 'cco', 'pointwise')
om_mul_call = om_library.bind('_plans_m.mul', 'input other out', 'tto', 'pointwise')
om_ne_call = om_library.bind('_plans_n.ne', 'input other out', 'cco', 'pointwise')
om_nextafter_call = om_library.bind('_plans_n.nextafter', 'input other out', 'tto', 'pointwise')
om_pow_call = om_library.bind('_plans_p.pow', 'input exponent out', 'cco', 'pointwise')
om_remainder_call = om_library.bind('_plans_r.remainder', 'input other out', 'cco', 'pointwise')
om_sub_call = om_library.bind('_plans_s.sub', 'input other alpha out', 'ttpo', 'pointwise')
om_true_divide_call = om_library.bind('_plans_t.true_divide', 'input other out', 'tto', 'pointwise')
om_where__select_call = om_library.bind(
    '_plans_w.where__select', 'condition input other out', 'tcco', 'pointwise'
)
om_where__indices_call = om_library.bind(
    '_plans_w.where__indices', 'condition', 't', 'composite', results=om_list,
    body=_composites.where__indices
)
om_xlogy_call = om_library.bind('_plans_x.xlogy', 'input other out', 'tto', 'pointwise')
om_celu_call = om_library.bind('_plans_c.celu', 'input alpha inplace out', 'tkko', 'pointwise')
om_elu_call = om_library.bind('_plans_e.elu', 'input alpha inplace out', 'tpko', 'pointwise')
om_gelu_call = om_library.bind('_plans_g.gelu', 'input approximate out', 'tko', 'pointwise')
om_glu_call = om_library.bind(
    '_plans_g.glu', 'input dim out', 'tko', 'composite', body=_composites.glu
)
om_hardshrink_call = om_library.bind('_plans_h.hardshrink', 'input lambd out', 'tpo', 'pointwise')
om_hardsigmoid_call = om_library.bind(
    '_plans_h.hardsigmoid', 'input inplace out', 'tko', 'pointwise'
)
om_hardswish_call = om_library.bind('_plans_h.hardswish', 'input inplace out', 'tko', 'pointwise')
om_hardtanh_call = om_library.bind(
    '_plans_h.hardtanh', 'input min_val max_val inplace out', 'tkkko', 'pointwise'
)
om_leaky_relu_call = om_library.bind(
    '_plans_l.leaky_relu', 'input negative_slope inplace out', 'tpko', 'pointwise'
)
om_logsigmoid_call = om_library.bind('_plans_l.logsigmoid', 'input out', 'to', 'pointwise')
om_mish_call = om_library.bind('_plans_m.mish', 'input inplace out', 'tko', 'pointwise')
om_prelu_call = om_library.bind(
    '_plans_p.prelu', 'input weight out', 'tto', 'composite', body=_composites.prelu
)
om_relu_call = om_library.bind('_plans_r.relu', 'input inplace out', 'tko', 'pointwise')
om_relu6_call = om_library.bind('_plans_r.relu6', 'input inplace out', 'tko', 'pointwise')
om_selu_call = om_library.bind('_plans_s.selu', 'input inplace out', 'tko', 'pointwise')
om_sigmoid_call = om_library.bind('_plans_s.sigmoid', 'input out', 'to', 'pointwise')
om_silu_call = om_library.bind('_plans_s.silu', 'input inplace out', 'tko', 'pointwise')
om_softplus_call = om_library.bind(
    '_plans_s.softplus', 'input beta threshold out', 'tppo', 'pointwise'
)
om_softshrink_call = om_library.bind('_plans_s.softshrink', 'input lambd out', 'tko', 'pointwise')
om_softsign_call = om_library.bind('_plans_s.softsign', 'input out', 'to', 'pointwise')
om_tanh_call = om_library.bind('_plans_t.tanh', 'input out', 'to', 'pointwise')
om_tanhshrink_call = om_library.bind('_plans_t.tanhshrink', 'input out', 'to', 'pointwise')
om_threshold_call = om_library.bind(
    '_plans_t.threshold', 'input threshold value inplace out', 'tkkko', 'pointwise'
)
om_sum_call = om_library.bind(
    '_plans_s.sum', 'input dim keepdim dtype out', 'tkkko', 'reduce',
    chunks=_composites.om_sum_chunks
)
om_sum_to_size_call = om_library.bind(
    '_plans_s.sum_to_size', 'input size', 'ak', 'composite', body=_composites.sum_to_size,
    aliases=True
)
om_mean_call = om_library.bind(
    '_plans_m.mean', 'input dim keepdim dtype out', 'tkkko', 'reduce',
    chunks=_composites.om_mean_chunks
)
om_nansum_call = om_library.bind(
    '_plans_n.nansum', 'input dim keepdim dtype out', 'tkkko', 'reduce',
    chunks=_composites.om_nansum_chunks
)
om_nanmean_call = om_library.bind(
    '_plans_n.nanmean', 'input dim keepdim dtype out', 'tkkko', 'reduce',
    chunks=_composites.om_nanmean_chunks
)
om_count_nonzero_call = om_library.bind('_plans_c.count_nonzero', 'input dim out', 'tko', 'reduce')
om_trace_call = om_library.bind(
    '_plans_t.trace', 'input out', 'to', 'composite', body=_composites.trace
)
om_prod_call = om_library.bind('_plans_p.prod', 'input dim keepdim dtype out', 'tkkko', 'reduce')
om_logsumexp_call = om_library.bind('_plans_l.logsumexp', 'input dim keepdim out', 'tkko', 'reduce')
om_amax_call = om_library.bind('_plans_a.amax', 'input dim keepdim out', 'tkko', 'reduce')
om_amin_call = om_library.bind('_plans_a.amin', 'input dim keepdim out', 'tkko', 'reduce')
om_aminmax_call = om_library.bind(
    '_plans_a.aminmax', 'input dim keepdim out', 'tkko', 'reduce', results=om_aminmax_result
)
om_argmax_call = om_library.bind('_plans_a.argmax', 'input dim keepdim out', 'tkko', 'reduce')
om_argmin_call = om_library.bind('_plans_a.argmin', 'input dim keepdim out', 'tkko', 'reduce')
om_max__all_call = om_library.bind(
    '_plans_m.max__all', 'input out', 'to', 'composite', body=_composites.max__all
)
om_max__dim_call = om_library.bind(
    '_plans_m.max__dim', 'input dim keepdim out', 'tkko', 'reduce', results=om_max__dim_result
)
om_max__other_call = om_library.bind(
    '_plans_m.max__other', 'input other out', 'tto', 'composite', body=_composites.max__other
)
om_min__all_call = om_library.bind(
    '_plans_m.min__all', 'input out', 'to', 'composite', body=_composites.min__all
)
om_min__dim_call = om_library.bind(
    '_plans_m.min__dim', 'input dim keepdim out', 'tkko', 'reduce', results=om_min__dim_result
)
om_min__other_call = om_library.bind(
    '_plans_m.min__other', 'input other out', 'tto', 'composite', body=_composites.min__other
)
om_all_call = om_library.bind('_plans_a.all', 'input dim keepdim out', 'tkko', 'reduce')
om_any_call = om_library.bind('_plans_a.any', 'input dim keepdim out', 'tkko', 'reduce')
om_equal_call = om_library.bind(
    '_plans_e.equal', 'input other out', 'cco', 'composite', body=_composites.equal
)
om_allclose_call = om_library.bind(
    '_plans_a.allclose', 'input other rtol atol equal_nan out', 'ttkkko', 'reduce'
)
om_var_call = om_library.bind(
    '_plans_v.var', 'input dim unbiased keepdim correction out', 'tkkkko', 'reduce'
)
om_std_call = om_library.bind(
    '_plans_s.std', 'input dim unbiased keepdim correction out', 'tkkkko', 'reduce'
)
om_var_mean_call = om_library.bind(
    '_plans_v.var_mean', 'input dim unbiased keepdim correction out', 'tkkkko', 'reduce',
    results=om_var_mean_result
)
om_std_mean_call = om_library.bind(
    '_plans_s.std_mean', 'input dim unbiased keepdim correction out', 'tkkkko', 'reduce',
    results=om_std_mean_result
)
om_vector_norm_call = om_library.bind(
    '_plans_v.vector_norm', 'x ord dim keepdim dtype out', 'tkkkko', 'composite',
    body=_composites.vector_norm
)
om_norm__p_call = om_library.bind(
    '_plans_n.norm__p', 'input p dim keepdim dtype out', 'tkkkko', 'composite',
    body=_composites.norm__p
)
om_norm__named_call = om_library.bind(
    '_plans_n.norm__named', 'input p dim keepdim dtype out', 'akkkko', 'composite',
    body=_composites.norm__named
)
om_cumsum_call = om_library.bind(
    '_plans_c.cumsum', 'input dim dtype out', 'tkko', 'kernel', chunks=_composites.om_cumsum_chunks
)
om_cumprod_call = om_library.bind(
    '_plans_c.cumprod', 'input dim dtype out', 'tkko', 'kernel',
    chunks=_composites.om_cumprod_chunks
)
om_cummax_call = om_library.bind(
    '_plans_c.cummax', 'input dim out', 'tko', 'kernel', results=om_cummax_result,
    chunks=_composites.om_cummax_chunks
)
om_cummin_call = om_library.bind(
    '_plans_c.cummin', 'input dim out', 'tko', 'kernel', results=om_cummin_result,
    chunks=_composites.om_cummin_chunks
)
om_logcumsumexp_call = om_library.bind(
    '_plans_l.logcumsumexp', 'input dim out', 'tko', 'kernel',
    chunks=_composites.om_logcumsumexp_chunks
)
om_diff_call = om_library.bind(
    '_plans_d.diff', 'input n dim prepend append out', 'tkktto', 'composite', body=_composites.diff
)
om_sort_call = om_library.bind(
    '_plans_s.sort', 'input dim descending stable out', 'tkkko', 'kernel', results=om_sort_result
)
om_argsort_call = om_library.bind(
    '_plans_a.argsort', 'input dim descending stable out', 'tkkko', 'kernel'
)
om_topk_call = om_library.bind(
    '_plans_t.topk', 'input k dim largest sorted out', 'tkkkko', 'kernel', results=om_topk_result
)
om_kthvalue_call = om_library.bind(
    '_plans_k.kthvalue', 'input k dim keepdim out', 'tkkko', 'kernel', results=om_kthvalue_result
)
om_median__all_call = om_library.bind('_plans_m.median__all', 'input out', 'to', 'kernel')
om_median__dim_call = om_library.bind(
    '_plans_m.median__dim', 'input dim keepdim out', 'tkko', 'kernel', results=om_median__dim_result
)
om_nanmedian__all_call = om_library.bind('_plans_n.nanmedian__all', 'input out', 'to', 'kernel')
om_nanmedian__dim_call = om_library.bind(
    '_plans_n.nanmedian__dim', 'input dim keepdim out', 'tkko', 'kernel',
    results=om_nanmedian__dim_result
)
om_mode_call = om_library.bind(
    '_plans_m.mode', 'input dim keepdim out', 'tkko', 'kernel', results=om_mode_result
)
om_quantile_call = om_library.bind(
    '_plans_q.quantile', 'input q dim keepdim interpolation out', 'ttkkko', 'composite',
    body=_composites.quantile
)
om_unique__values_call = om_library.bind(
    '_plans_u.unique__values', 'input sorted return_inverse return_counts dim out', 'tkkkko',
    'composite', body=_composites.unique__values
)
om_unique__inverse_call = om_library.bind(
    '_plans_u.unique__inverse', 'input sorted return_inverse return_counts dim out', 'tkkkko',
    'composite', results=om_unique__inverse_result, body=_composites.unique__inverse
)
om_unique__counts_call = om_library.bind(
    '_plans_u.unique__counts', 'input sorted return_inverse return_counts dim out', 'tkkkko',
    'composite', results=om_unique__counts_result, body=_composites.unique__counts
)
om_unique__both_call = om_library.bind(
    '_plans_u.unique__both', 'input sorted return_inverse return_counts dim out', 'tkkkko',
    'composite', results=om_unique__both_result, body=_composites.unique__both
)
om_unique_consecutive__values_call = om_library.bind(
    '_plans_u.unique_consecutive__values', 'input return_inverse return_counts dim out', 'tkkko',
    'composite', body=_composites.unique_consecutive__values
)
om_unique_consecutive__inverse_call = om_library.bind(
    '_plans_u.unique_consecutive__inverse', 'input return_inverse return_counts dim out', 'tkkko',
    'composite', results=om_unique_consecutive__inverse_result,
    body=_composites.unique_consecutive__inverse
)
om_unique_consecutive__counts_call = om_library.bind(
    '_plans_u.unique_consecutive__counts', 'input return_inverse return_counts dim out', 'tkkko',
    'composite', results=om_unique_consecutive__counts_result,
    body=_composites.unique_consecutive__counts
)
om_unique_consecutive__both_call = om_library.bind(
    '_plans_u.unique_consecutive__both', 'input return_inverse return_counts dim out', 'tkkko',
    'composite', results=om_unique_consecutive__both_result,
    body=_composites.unique_consecutive__both
)
om_searchsorted_call = om_library.bind(
    '_plans_s.searchsorted', 'sorted_sequence input out_int32 right side sorter out', 'cckkkto',
    'kernel'
)
om_bucketize_call = om_library.bind(
    '_plans_b.bucketize', 'input boundaries out_int32 right out', 'cckko', 'kernel'
)
om_isin_call = om_library.bind(
    '_plans_i.isin', 'elements test_elements assume_unique invert out', 'cckko', 'kernel'
)
om_argwhere_call = om_library.bind('_plans_a.argwhere', 'input out', 'to', 'kernel')
om_nonzero__rows_call = om_library.bind(
    '_plans_n.nonzero__rows', 'input as_tuple out', 'tko', 'kernel'
)
om_nonzero__axes_call = om_library.bind(
    '_plans_n.nonzero__axes', 'input as_tuple', 'ak', 'composite', results=om_list,
    body=_composites.nonzero__axes
)
om_histc_call = om_library.bind(
    '_plans_h.histc', 'input bins min max out', 'tkkko', 'kernel',
    chunks=_composites.om_histc_chunks
)
om_histogram__count_call = om_library.bind(
    '_plans_h.histogram__count', 'input bins range weight density out', 'tkktko', 'kernel',
    results=om_histogram__count_result
)
om_histogram__edges_call = om_library.bind(
    '_plans_h.histogram__edges', 'input bins weight density out', 'tttko', 'kernel',
    results=om_histogram__edges_result
)
om_bincount_call = om_library.bind(
    '_plans_b.bincount', 'input weights minlength out', 'ttko', 'kernel'
)
om_batch_norm_call = om_library.bind(
    '_plans_b.batch_norm', 'input running_mean running_var weight bias training momentum eps out',
    'taattkpko', 'composite', body=_composites.batch_norm, written='running_mean running_var'
)
om_instance_norm_call = om_library.bind(
    '_plans_i.instance_norm',
    'input running_mean running_var weight bias use_input_stats momentum eps out', 'taattkppo',
    'composite', body=_composites.instance_norm, written='running_mean running_var'
)
om_group_norm_call = om_library.bind(
    '_plans_g.group_norm', 'input num_groups weight bias eps out', 'tkttpo', 'composite',
    body=_composites.group_norm
)
om_layer_norm_call = om_library.bind(
    '_plans_l.layer_norm', 'input normalized_shape weight bias eps out', 'tkttpo', 'kernel',
    chunks=_composites.om_layer_norm_chunks, batch=_composites.om_layer_norm_batch,
    batch_values=_composites.om_layer_norm_batch_values
)
om_rms_norm_call = om_library.bind(
    '_plans_r.rms_norm', 'input normalized_shape weight eps out', 'tktko', 'kernel',
    chunks=_composites.om_rms_norm_chunks, batch=_composites.om_rms_norm_batch,
    batch_values=_composites.om_rms_norm_batch_values
)
om_normalize_call = om_library.bind(
    '_plans_n.normalize', 'input p dim eps out', 'tkkpo', 'composite', body=_composites.normalize
)
om_softmax_call = om_library.bind(
    '_plans_s.softmax', 'input dim dtype out', 'tkko', 'kernel',
    chunks=_composites.om_softmax_chunks, dims='dim'
)
om_log_softmax_call = om_library.bind(
    '_plans_l.log_softmax', 'input dim dtype out', 'tkko', 'kernel',
    chunks=_composites.om_log_softmax_chunks, dims='dim'
)
om_mse_loss_call = om_library.bind(
    '_plans_m.mse_loss', 'input target reduction weight out', 'ttkto', 'composite',
    body=_composites.mse_loss
)
om_l1_loss_call = om_library.bind(
    '_plans_l.l1_loss', 'input target reduction weight out', 'ttkto', 'composite',
    body=_composites.l1_loss
)
om_smooth_l1_loss_call = om_library.bind(
    '_plans_s.smooth_l1_loss', 'input target reduction beta out', 'ttkko', 'composite',
    body=_composites.smooth_l1_loss
)
om_huber_loss_call = om_library.bind(
    '_plans_h.huber_loss', 'input target reduction delta weight out', 'ttkkto', 'composite',
    body=_composites.huber_loss
)
om_kl_div_call = om_library.bind(
    '_plans_k.kl_div', 'input target reduction log_target out', 'ttkko', 'composite',
    body=_composites.kl_div
)
om_binary_cross_entropy_call = om_library.bind(
    '_plans_b.binary_cross_entropy', 'input target weight reduction out', 'tttko', 'composite',
    body=_composites.binary_cross_entropy
)
om_binary_cross_entropy_with_logits_call = om_library.bind(
    '_plans_b.binary_cross_entropy_with_logits', 'input target weight reduction pos_weight out',
    'tttkto', 'composite', body=_composites.binary_cross_entropy_with_logits
)
om_nll_loss_call = om_library.bind(
    '_plans_n.nll_loss', 'input target weight ignore_index reduction out', 'tttpko', 'kernel',
    batch=_composites.om_nll_loss_batch, batch_values=_composites.om_nll_loss_batch_values
)
om_cross_entropy_call = om_library.bind(
    '_plans_c.cross_entropy', 'input target weight ignore_index reduction label_smoothing out',
    'tttkkko', 'composite', body=_composites.cross_entropy
)
om_reshape_call = om_library.bind('_plans_r.reshape', 'input shape', 'ak', 'view', aliases=True)
om_flatten_call = om_library.bind(
    '_plans_f.flatten', 'input start_dim end_dim', 'akk', 'view', aliases=True
)
om_unflatten_call = om_library.bind(
    '_plans_u.unflatten', 'input dim sizes', 'akk', 'view', aliases=True
)
om_contiguous_call = om_library.bind('_plans_c.contiguous', 'input', 'a', 'view', aliases=True)
om_clone_call = om_library.bind('_plans_c.clone', 'input out', 'to', 'pointwise')
om_squeeze_call = om_library.bind('_plans_s.squeeze', 'input dim', 'ak', 'view', aliases=True)
om_unsqueeze_call = om_library.bind('_plans_u.unsqueeze', 'input dim', 'ak', 'view', aliases=True)
om_atleast_1d__one_call = om_library.bind(
    '_plans_a.atleast_1d__one', 'input', 'a', 'view', aliases=True
)
om_atleast_1d__several_call = om_library.bind(
    '_plans_a.atleast_1d__several', 'tensors', 'l', 'composite', results=om_list,
    body=_composites.atleast_1d__several, aliases=True
)
om_atleast_2d__one_call = om_library.bind(
    '_plans_a.atleast_2d__one', 'input', 'a', 'view', aliases=True
)
om_atleast_2d__several_call = om_library.bind(
    '_plans_a.atleast_2d__several', 'tensors', 'l', 'composite', results=om_list,
    body=_composites.atleast_2d__several, aliases=True
)
om_transpose_call = om_library.bind(
    '_plans_t.transpose', 'input dim0 dim1', 'akk', 'view', aliases=True
)
om_t_call = om_library.bind('_plans_t.t', 'input', 'a', 'view', aliases=True)
om_permute_call = om_library.bind('_plans_p.permute', 'input dims', 'ak', 'view', aliases=True)
om_movedim_call = om_library.bind(
    '_plans_m.movedim', 'input source destination', 'akk', 'view', aliases=True
)
om_expand_call = om_library.bind('_plans_e.expand', 'input size', 'ak', 'view', aliases=True)
om_broadcast_to_call = om_library.bind(
    '_plans_b.broadcast_to', 'input size', 'ak', 'view', aliases=True
)
om_broadcast_tensors_call = om_library.bind(
    '_plans_b.broadcast_tensors', 'tensors', 'l', 'composite', results=om_list,
    body=_composites.broadcast_tensors, aliases=True
)
om_select_call = om_library.bind(
    '_plans_s.select', 'input dim index', 'akk', 'view', chunks=_composites.om_select_chunks,
    aliases=True
)
om_narrow_call = om_library.bind(
    '_plans_n.narrow', 'input dim start length', 'akkk', 'view', aliases=True
)
om_unfold_dim_call = om_library.bind(
    '_plans_u.unfold_dim', 'input dimension size step', 'akkk', 'view', aliases=True
)
om_diagonal_call = om_library.bind(
    '_plans_d.diagonal', 'input offset dim1 dim2', 'akkk', 'view', aliases=True
)
om_diag_embed_call = om_library.bind(
    '_plans_d.diag_embed', 'input offset dim1 dim2 out', 'tkkko', 'kernel',
    batch=_composites.om_diag_embed_batch, batch_values=_composites.om_diag_embed_batch_values
)
om_diag_call = om_library.bind(
    '_plans_d.diag', 'input diagonal out', 'tko', 'composite', body=_composites.diag
)
om_tril_call = om_library.bind('_plans_t.tril', 'input diagonal out', 'tpo', 'kernel')
om_triu_call = om_library.bind('_plans_t.triu', 'input diagonal out', 'tpo', 'kernel')
om_split_call = om_library.bind(
    '_plans_s.split', 'tensor split_size_or_sections dim', 'akk', 'view', results=om_list,
    lone='split_size_or_sections', aliases=True
)
om_chunk_call = om_library.bind(
    '_plans_c.chunk', 'input chunks dim', 'akk', 'view', results=om_list, aliases=True
)
om_tensor_split_call = om_library.bind(
    '_plans_t.tensor_split', 'input indices_or_sections dim', 'akk', 'view', results=om_list,
    lone='indices_or_sections', aliases=True
)
om_unbind_call = om_library.bind(
    '_plans_u.unbind', 'input dim', 'ak', 'view', results=om_list, aliases=True
)
om_cat_call = om_library.bind(
    '_plans_c.cat', 'tensors dim out', 'lko', 'kernel', batch=_composites.om_cat_batch,
    batch_values=_composites.om_cat_batch_values
)
om_stack_call = om_library.bind(
    '_plans_s.stack', 'tensors dim out', 'lko', 'kernel', batch=_composites.om_stack_batch,
    batch_values=_composites.om_stack_batch_values
)
om_hstack_call = om_library.bind(
    '_plans_h.hstack', 'tensors out', 'lo', 'kernel', batch=_composites.om_hstack_batch,
    batch_values=_composites.om_hstack_batch_values
)
om_vstack_call = om_library.bind(
    '_plans_v.vstack', 'tensors out', 'lo', 'kernel', batch=_composites.om_vstack_batch
)
om_flip_call = om_library.bind(
    '_plans_f.flip', 'input dims out', 'tko', 'kernel', batch=_composites.om_flip_batch,
    batch_values=_composites.om_flip_batch_values
)
om_rot90_call = om_library.bind(
    '_plans_r.rot90', 'input k dims out', 'tkko', 'composite', body=_composites.rot90
)
om_roll_call = om_library.bind(
    '_plans_r.roll', 'input shifts dims out', 'tkko', 'kernel', batch=_composites.om_roll_batch,
    batch_values=_composites.om_roll_batch_values
)
om_repeat_call = om_library.bind(
    '_plans_r.repeat', 'input repeats out', 'tko', 'kernel', batch=_composites.om_repeat_batch,
    batch_values=_composites.om_repeat_batch_values
)
om_tile_call = om_library.bind(
    '_plans_t.tile', 'input dims out', 'tko', 'kernel', batch=_composites.om_tile_batch,
    batch_values=_composites.om_tile_batch_values
)
om_repeat_interleave_call = om_library.bind(
    '_plans_r.repeat_interleave', 'input repeats dim output_size out', 'ttkpo', 'kernel',
    batch=_composites.om_repeat_interleave_batch,
    batch_values=_composites.om_repeat_interleave_batch_values
)
om_gather_call = om_library.bind(
    '_plans_g.gather', 'input dim index sparse_grad out', 'tktko', 'kernel', dims='dim'
)
om_take_along_dim_call = om_library.bind(
    '_plans_t.take_along_dim', 'input indices dim out', 'ttko', 'kernel', dims='dim'
)
om_take_call = om_library.bind(
    '_plans_t.take', 'input index out', 'tto', 'kernel', batch=_composites.om_take_batch
)
om_index_select_call = om_library.bind(
    '_plans_i.index_select', 'input dim index out', 'tkto', 'kernel',
    batch=_composites.om_index_select_batch, batch_values=_composites.om_index_select_batch_values,
    dims='dim'
)
om_index_put_call = om_library.bind(
    '_plans_i.index_put', 'input indices values accumulate out', 'altko', 'composite',
    body=_composites.index_put
)
om_index_add_call = om_library.bind(
    '_plans_i.index_add', 'input dim index source alpha out', 'cktcpo', 'kernel',
    batch=_composites.om_index_add_batch, batch_values=_composites.om_index_add_batch_values,
    dims='dim'
)
om_index_copy_call = om_library.bind(
    '_plans_i.index_copy', 'input dim index source out', 'cktco', 'kernel',
    batch=_composites.om_index_copy_batch, batch_values=_composites.om_index_copy_batch_values,
    dims='dim'
)
om_index_fill_call = om_library.bind(
    '_plans_i.index_fill', 'input dim index value out', 'tktco', 'kernel',
    batch=_composites.om_index_fill_batch, batch_values=_composites.om_index_fill_batch_values,
    dims='dim'
)
om_scatter_call = om_library.bind(
    '_plans_s.scatter', 'input dim index src value reduce out', 'cktccko', 'kernel', dims='dim'
)
om_scatter_add_call = om_library.bind(
    '_plans_s.scatter_add', 'input dim index src out', 'cktco', 'kernel', dims='dim'
)
om_scatter_reduce_call = om_library.bind(
    '_plans_s.scatter_reduce', 'input dim index src reduce include_self out', 'cktckko', 'kernel',
    dims='dim'
)
om_select_scatter_call = om_library.bind(
    '_plans_s.select_scatter', 'input src dim index out', 'tckko', 'kernel', dims='dim'
)
om_slice_scatter_call = om_library.bind(
    '_plans_s.slice_scatter', 'input src dim start end step out', 'ttkkkko', 'kernel', dims='dim'
)
om_masked_fill__number_call = om_library.bind(
    '_plans_m.masked_fill__number', 'input mask value out', 'ttko', 'pointwise'
)
om_masked_fill__tensor_call = om_library.bind(
    '_plans_m.masked_fill__tensor', 'input mask value out', 'ttto', 'composite',
    body=_composites.masked_fill__tensor
)
om_masked_select_call = om_library.bind(
    '_plans_m.masked_select', 'input mask out', 'tto', 'kernel',
    batch=_composites.om_masked_select_batch
)
om_masked_scatter_call = om_library.bind(
    '_plans_m.masked_scatter', 'input mask source out', 'ctco', 'kernel',
    batch=_composites.om_masked_scatter_batch
)
om_unravel_index_call = om_library.bind(
    '_plans_u.unravel_index', 'indices shape', 'tk', 'composite', results=om_list,
    body=_composites.unravel_index
)
om_empty_call = om_library.bind('_plans_e.empty', 'size dtype out', 'kko', 'kernel')
om_empty_like_call = om_library.bind('_plans_e.empty_like', 'input dtype out', 'tko', 'kernel')
om_zeros_call = om_library.bind('_plans_z.zeros', 'size dtype out', 'kko', 'kernel')
om_zeros_like_call = om_library.bind('_plans_z.zeros_like', 'input dtype out', 'tko', 'kernel')
om_ones_call = om_library.bind('_plans_o.ones', 'size dtype out', 'kko', 'kernel')
om_ones_like_call = om_library.bind('_plans_o.ones_like', 'input dtype out', 'tko', 'kernel')
om_full_call = om_library.bind('_plans_f.full', 'size fill_value dtype out', 'ktko', 'kernel')
om_full_like_call = om_library.bind(
    '_plans_f.full_like', 'input fill_value dtype out', 'ttko', 'kernel'
)
om_fill_call = om_library.bind('_plans_f.fill', 'input value out', 'tto', 'kernel')
om_eye_call = om_library.bind('_plans_e.eye', 'n m dtype out', 'kkko', 'kernel')
om_arange_call = om_library.bind('_plans_a.arange', 'start end step dtype out', 'kkkko', 'kernel')
om_linspace_call = om_library.bind(
    '_plans_l.linspace', 'start end steps dtype out', 'ttkko', 'kernel'
)
om_logspace_call = om_library.bind(
    '_plans_l.logspace', 'start end steps base dtype out', 'ttkpko', 'kernel'
)
om_one_hot_call = om_library.bind('_plans_o.one_hot', 'tensor num_classes out', 'tko', 'kernel')
om_meshgrid_call = om_library.bind(
    '_plans_m.meshgrid', 'tensors indexing', 'lk', 'composite', results=om_list,
    body=_composites.meshgrid, aliases=True
)
om_rand_call = om_library.bind(
    '_plans_r.rand', 'size dtype out', 'kko', 'composite', body=_composites.rand, draws=True
)
om_randn_call = om_library.bind(
    '_plans_r.randn', 'size dtype out', 'kko', 'composite', body=_composites.randn, draws=True
)
om_randint__below_call = om_library.bind(
    '_plans_r.randint__below', 'high size dtype out', 'kkko', 'composite',
    body=_composites.randint__below, draws=True
)
om_randint__between_call = om_library.bind(
    '_plans_r.randint__between', 'low high size dtype out', 'kkkko', 'composite',
    body=_composites.randint__between, draws=True
)
om_rand_like_call = om_library.bind(
    '_plans_r.rand_like', 'input dtype out', 'ako', 'composite', body=_composites.rand_like,
    draws=True
)
om_randn_like_call = om_library.bind(
    '_plans_r.randn_like', 'input dtype out', 'ako', 'composite', body=_composites.randn_like,
    draws=True
)
om_randint_like__below_call = om_library.bind(
    '_plans_r.randint_like__below', 'input high dtype out', 'akko', 'composite',
    body=_composites.randint_like__below, draws=True
)
om_randint_like__between_call = om_library.bind(
    '_plans_r.randint_like__between', 'input low high dtype out', 'akkko', 'composite',
    body=_composites.randint_like__between, draws=True
)
om_randperm_call = om_library.bind(
    '_plans_r.randperm', 'n dtype out', 'kko', 'composite', body=_composites.randperm, draws=True
)
om_uniform_call = om_library.bind(
    '_plans_u.uniform', 'self from_ to out', 'akko', 'composite', body=_composites.uniform,
    draws=True
)
om_cauchy_call = om_library.bind(
    '_plans_c.cauchy', 'self median sigma out', 'akko', 'composite', body=_composites.cauchy,
    draws=True
)
om_exponential_call = om_library.bind(
    '_plans_e.exponential', 'self lambd out', 'ako', 'composite', body=_composites.exponential,
    draws=True
)
om_geometric_call = om_library.bind(
    '_plans_g.geometric', 'self p out', 'ako', 'composite', body=_composites.geometric, draws=True
)
om_log_normal_call = om_library.bind(
    '_plans_l.log_normal', 'self mean std out', 'akko', 'composite', body=_composites.log_normal,
    draws=True
)
om_normal__tensors_call = om_library.bind(
    '_plans_n.normal__tensors', 'mean std out', 'cco', 'composite',
    body=_composites.normal__tensors, draws=True
)
om_normal__sized_call = om_library.bind(
    '_plans_n.normal__sized', 'mean std size dtype out', 'kkkko', 'composite',
    body=_composites.normal__sized, draws=True
)
om_bernoulli_call = om_library.bind(
    '_plans_b.bernoulli', 'input p out', 'ako', 'composite', body=_composites.bernoulli, draws=True
)
om_multinomial_call = om_library.bind(
    '_plans_m.multinomial', 'input num_samples replacement out', 'tkko', 'composite',
    body=_composites.multinomial, draws=True
)
om_gumbel_softmax_call = om_library.bind(
    '_plans_g.gumbel_softmax', 'logits tau hard eps dim out', 'akkpko', 'composite',
    body=_composites.gumbel_softmax, draws=True
)
om_rrelu_call = om_library.bind(
    '_plans_r.rrelu', 'input lower upper training inplace out', 'akkkko', 'composite',
    body=_composites.rrelu, draws=True
)
om_dropout_call = om_library.bind(
    '_plans_d.dropout', 'input p training inplace out', 'tkkko', 'composite',
    body=_composites.dropout, draws=True
)
om_dropout2d_call = om_library.bind(
    '_plans_d.dropout2d', 'input p training inplace out', 'tkkko', 'composite',
    body=_composites.dropout2d, draws=True
)
om_dropout3d_call = om_library.bind(
    '_plans_d.dropout3d', 'input p training inplace out', 'tkkko', 'composite',
    body=_composites.dropout3d, draws=True
)
om_alpha_dropout_call = om_library.bind(
    '_plans_a.alpha_dropout', 'input p training inplace out', 'tkkko', 'composite',
    body=_composites.alpha_dropout, draws=True
)
om_feature_alpha_dropout_call = om_library.bind(
    '_plans_f.feature_alpha_dropout', 'input p training inplace out', 'tkkko', 'composite',
    body=_composites.feature_alpha_dropout, draws=True
)
om_dot_call = om_library.bind('_plans_d.dot', 'input tensor out', 'tto', 'reduce')
om_vecdot_call = om_library.bind(
    '_plans_v.vecdot', 'x y dim out', 'ttko', 'composite', body=_composites.vecdot
)
om_outer_call = om_library.bind(
    '_plans_o.outer', 'input vec2 out', 'tto', 'composite', body=_composites.outer
)
om_cross_call = om_library.bind('_plans_c.cross', 'input other dim out', 'ttko', 'kernel')
om_mv_call = om_library.bind(
    '_plans_m.mv', 'input vec out', 'tto', 'composite', body=_composites.mv
)
om_mm_call = om_library.bind(
    '_plans_m.mm', 'input mat2 out', 'tto', 'composite', body=_composites.mm
)
om_bmm_call = om_library.bind(
    '_plans_b.bmm', 'input mat2 out', 'tto', 'composite', body=_composites.bmm
)
om_matmul_call = om_library.bind(
    '_plans_m.matmul', 'input other out', 'aao', 'composite', body=_composites.matmul
)
om_addmv_call = om_library.bind(
    '_plans_a.addmv', 'input mat vec beta alpha out', 'tttppo', 'composite', body=_composites.addmv
)
om_addmm_call = om_library.bind(
    '_plans_a.addmm', 'input mat1 mat2 beta alpha out', 'tttppo', 'composite',
    body=_composites.addmm
)
om_baddbmm_call = om_library.bind(
    '_plans_b.baddbmm', 'input batch1 batch2 beta alpha out', 'tttppo', 'composite',
    body=_composites.baddbmm
)
om_linear_call = om_library.bind(
    '_plans_l.linear', 'input weight bias out', 'ttto', 'composite', body=_composites.linear
)
om_tensordot__count_call = om_library.bind(
    '_plans_t.tensordot__count', 'a b dims out', 'ttko', 'composite',
    body=_composites.tensordot__count
)
om_tensordot__axes_call = om_library.bind(
    '_plans_t.tensordot__axes', 'a b dims out', 'ttko', 'composite',
    body=_composites.tensordot__axes
)
om_einsum_call = om_library.bind(
    '_plans_e.einsum', 'equation operands out', 'klo', 'composite', body=_composites.einsum
)
om_cdist_call = om_library.bind(
    '_plans_c.cdist', 'x1 x2 p compute_mode out', 'ttpko', 'composite', body=_composites.cdist
)
om_pdist_call = om_library.bind(
    '_plans_p.pdist', 'input p out', 'tpo', 'composite', body=_composites.pdist
)
om_pairwise_distance_call = om_library.bind(
    '_plans_p.pairwise_distance', 'x1 x2 p eps keepdim out', 'ttppko', 'composite',
    body=_composites.pairwise_distance
)
om_cosine_similarity_call = om_library.bind(
    '_plans_c.cosine_similarity', 'x1 x2 dim eps out', 'ttkko', 'reduce'
)
om_conv1d__sizes_call = om_library.bind(
    '_plans_c.conv1d__sizes', 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv1d__sizes
)
om_conv1d__named_call = om_library.bind(
    '_plans_c.conv1d__named', 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv1d__named
)
om_conv2d__sizes_call = om_library.bind(
    '_plans_c.conv2d__sizes', 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv2d__sizes
)
om_conv2d__named_call = om_library.bind(
    '_plans_c.conv2d__named', 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv2d__named
)
om_conv3d__sizes_call = om_library.bind(
    '_plans_c.conv3d__sizes', 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv3d__sizes
)
om_conv3d__named_call = om_library.bind(
    '_plans_c.conv3d__named', 'input weight bias stride padding dilation groups out', 'tttkkkko',
    'composite', body=_composites.conv3d__named
)
om_conv_transpose1d_call = om_library.bind(
    '_plans_c.conv_transpose1d',
    'input weight bias stride padding output_padding groups dilation out', 'tttkkkkko', 'composite',
    body=_composites.conv_transpose1d
)
om_conv_transpose2d_call = om_library.bind(
    '_plans_c.conv_transpose2d',
    'input weight bias stride padding output_padding groups dilation out', 'tttkkkkko', 'composite',
    body=_composites.conv_transpose2d
)
om_avg_pool1d_call = om_library.bind(
    '_plans_a.avg_pool1d', 'input kernel_size stride padding ceil_mode count_include_pad out',
    'tkkkkko', 'composite', body=_composites.avg_pool1d
)
om_max_pool1d__values_call = om_library.bind(
    '_plans_m.max_pool1d__values',
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', body=_composites.max_pool1d__values
)
om_max_pool1d__indices_call = om_library.bind(
    '_plans_m.max_pool1d__indices',
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', results=om_max_pool1d__indices_result, body=_composites.max_pool1d__indices
)
om_adaptive_avg_pool1d_call = om_library.bind(
    '_plans_a.adaptive_avg_pool1d', 'input output_size out', 'tko', 'composite',
    body=_composites.adaptive_avg_pool1d
)
om_avg_pool2d_call = om_library.bind(
    '_plans_a.avg_pool2d',
    'input kernel_size stride padding ceil_mode count_include_pad divisor_override out', 'tkkkkkko',
    'composite', body=_composites.avg_pool2d
)
om_max_pool2d__values_call = om_library.bind(
    '_plans_m.max_pool2d__values',
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', body=_composites.max_pool2d__values
)
om_max_pool2d__indices_call = om_library.bind(
    '_plans_m.max_pool2d__indices',
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', results=om_max_pool2d__indices_result, body=_composites.max_pool2d__indices
)
om_adaptive_avg_pool2d_call = om_library.bind(
    '_plans_a.adaptive_avg_pool2d', 'input output_size out', 'tko', 'composite',
    body=_composites.adaptive_avg_pool2d
)
om_avg_pool3d_call = om_library.bind(
    '_plans_a.avg_pool3d',
    'input kernel_size stride padding ceil_mode count_include_pad divisor_override out', 'tkkkkkko',
    'composite', body=_composites.avg_pool3d
)
om_max_pool3d__values_call = om_library.bind(
    '_plans_m.max_pool3d__values',
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', body=_composites.max_pool3d__values
)
om_max_pool3d__indices_call = om_library.bind(
    '_plans_m.max_pool3d__indices',
    'input kernel_size stride padding dilation ceil_mode return_indices out', 'tkkkkkko',
    'composite', results=om_max_pool3d__indices_result, body=_composites.max_pool3d__indices
)
om_adaptive_avg_pool3d_call = om_library.bind(
    '_plans_a.adaptive_avg_pool3d', 'input output_size out', 'tko', 'composite',
    body=_composites.adaptive_avg_pool3d
)
om_adaptive_max_pool2d__values_call = om_library.bind(
    '_plans_a.adaptive_max_pool2d__values', 'input output_size return_indices out', 'tkko',
    'composite', body=_composites.adaptive_max_pool2d__values
)
om_adaptive_max_pool2d__indices_call = om_library.bind(
    '_plans_a.adaptive_max_pool2d__indices', 'input output_size return_indices out', 'tkko',
    'composite', results=om_adaptive_max_pool2d__indices_result,
    body=_composites.adaptive_max_pool2d__indices
)
om_interpolate_call = om_library.bind(
    '_plans_i.interpolate',
    'input size scale_factor mode align_corners recompute_scale_factor antialias out', 'tkkkkkko',
    'composite', body=_composites.interpolate
)
om_pad_call = om_library.bind(
    '_plans_p.pad', 'input pad mode value out', 'tkkko', 'composite', body=_composites.pad
)
om_pixel_shuffle_call = om_library.bind(
    '_plans_p.pixel_shuffle', 'input upscale_factor out', 'ako', 'composite',
    body=_composites.pixel_shuffle
)
om_pixel_unshuffle_call = om_library.bind(
    '_plans_p.pixel_unshuffle', 'input downscale_factor out', 'ako', 'composite',
    body=_composites.pixel_unshuffle
)
om_unfold_call = om_library.bind(
    '_plans_u.unfold', 'input kernel_size dilation padding stride out', 'akkkko', 'composite',
    body=_composites.unfold
)
om_grid_sample_call = om_library.bind(
    '_plans_g.grid_sample', 'input grid mode padding_mode align_corners out', 'ttkkko', 'composite',
    body=_composites.grid_sample
)
om_embedding_call = om_library.bind(
    '_plans_e.embedding',
    'input weight padding_idx max_norm norm_type scale_grad_by_freq sparse out', 'takppkko',
    'composite', body=_composites.embedding, written='weight', batch=_composites.om_embedding_batch,
    batch_values=_composites.om_embedding_batch_values
)
om_embedding_bag_call = om_library.bind(
    '_plans_e.embedding_bag',
    'input weight offsets max_norm norm_type scale_grad_by_freq mode sparse per_sample_weights include_last_offset padding_idx out',
    'tatppkkktkko', 'composite', body=_composites.embedding_bag, written='weight',
    batch=_composites.om_embedding_bag_batch, batch_values=_composites.om_embedding_bag_batch_values
)
om_quantize_weight_call = om_library.bind(
    '_plans_q.quantize_weight', 'weight group_size out', 'tko', 'kernel',
    results=om_quantize_weight_result
)
om_dequantize_weight_call = om_library.bind(
    '_plans_d.dequantize_weight', 'weight scales group_size out', 'aako', 'composite',
    body=_composites.dequantize_weight
)
om_quantized_linear_call = om_library.bind(
    '_plans_q.quantized_linear', 'input weight scales bias group_size out', 'atatko', 'composite',
    body=_composites.quantized_linear
)
om_quantized_embedding_call = om_library.bind(
    '_plans_q.quantized_embedding', 'input weight scales group_size out', 'tttko', 'composite',
    body=_composites.quantized_embedding
)
om_scaled_dot_product_attention_call = om_library.bind(
    '_plans_s.scaled_dot_product_attention',
    'query key value attn_mask dropout_p is_causal scale enable_gqa out', 'ttttkkpko', 'composite',
    body=_composites.scaled_dot_product_attention, draws=True
)
om_astype_call = om_library.bind('_plans_a.astype', 'input dtype out', 'tko', 'pointwise')
om_angle_call = om_library.bind('_plans_a.angle', 'input out', 'to', 'pointwise')
om_complex_call = om_library.bind('_plans_c.complex', 'real imag out', 'tto', 'pointwise')
om_conj_call = om_library.bind(
    '_plans_c.conj', 'input', 'a', 'composite', body=_composites.conj, aliases=True
)
om__conj_call = om_library.bind('_plans_c._conj', 'input out', 'to', 'pointwise')
om_imag_call = om_library.bind(
    '_plans_i.imag', 'input', 'a', 'view', chunks=_composites.om_imag_chunks, aliases=True
)
om_isreal_call = om_library.bind('_plans_i.isreal', 'input out', 'to', 'pointwise')
om_polar_call = om_library.bind('_plans_p.polar', 'abs angle out', 'tto', 'pointwise')
om_real_call = om_library.bind(
    '_plans_r.real', 'input', 'a', 'view', chunks=_composites.om_real_chunks, aliases=True
)
om_sgn_call = om_library.bind('_plans_s.sgn', 'input out', 'to', 'pointwise')
om_view_as_complex_call = om_library.bind(
    '_plans_v.view_as_complex', 'input', 'a', 'view', chunks=_composites.om_view_as_complex_chunks,
    aliases=True
)
om_view_as_real_call = om_library.bind(
    '_plans_v.view_as_real', 'input', 'a', 'view', chunks=_composites.om_view_as_real_chunks,
    aliases=True
)
om_float_power_call = om_library.bind(
    '_plans_f.float_power', 'input exponent out', 'tto', 'composite', body=_composites.float_power
)
om_frexp_call = om_library.bind(
    '_plans_f.frexp', 'input out', 'to', 'pointwise', results=om_frexp_result
)
om_ldexp_call = om_library.bind('_plans_l.ldexp', 'input other out', 'tto', 'pointwise')
om_logaddexp2_call = om_library.bind('_plans_l.logaddexp2', 'input other out', 'tto', 'pointwise')
om_entr_call = om_library.bind('_plans_e.entr', 'input out', 'to', 'pointwise')
om_xlog1py_call = om_library.bind('_plans_x.xlog1py', 'input other out', 'tto', 'pointwise')
om_erfcx_call = om_library.bind('_plans_e.erfcx', 'input out', 'to', 'pointwise')
om_ndtr_call = om_library.bind('_plans_n.ndtr', 'input out', 'to', 'pointwise')
om_log_ndtr_call = om_library.bind('_plans_l.log_ndtr', 'input out', 'to', 'pointwise')
om_ndtri_call = om_library.bind('_plans_n.ndtri', 'input out', 'to', 'pointwise')
om_igamma_call = om_library.bind('_plans_i.igamma', 'input other out', 'tto', 'pointwise')
om_igammac_call = om_library.bind('_plans_i.igammac', 'input other out', 'tto', 'pointwise')
om_mvlgamma_call = om_library.bind('_plans_m.mvlgamma', 'input p out', 'tko', 'pointwise')
om_polygamma_call = om_library.bind('_plans_p.polygamma', 'n input out', 'kto', 'pointwise')
om_zeta_call = om_library.bind('_plans_z.zeta', 'input other out', 'tto', 'pointwise')
om_i0_call = om_library.bind('_plans_i.i0', 'input out', 'to', 'pointwise')
om_i0e_call = om_library.bind('_plans_i.i0e', 'input out', 'to', 'pointwise')
om_i1_call = om_library.bind('_plans_i.i1', 'input out', 'to', 'pointwise')
om_i1e_call = om_library.bind('_plans_i.i1e', 'input out', 'to', 'pointwise')
om_modified_bessel_k0_call = om_library.bind(
    '_plans_m.modified_bessel_k0', 'input out', 'to', 'pointwise'
)
om_scaled_modified_bessel_k0_call = om_library.bind(
    '_plans_s.scaled_modified_bessel_k0', 'input out', 'to', 'pointwise'
)
om_modified_bessel_k1_call = om_library.bind(
    '_plans_m.modified_bessel_k1', 'input out', 'to', 'pointwise'
)
om_scaled_modified_bessel_k1_call = om_library.bind(
    '_plans_s.scaled_modified_bessel_k1', 'input out', 'to', 'pointwise'
)
om_bessel_j0_call = om_library.bind('_plans_b.bessel_j0', 'input out', 'to', 'pointwise')
om_bessel_j1_call = om_library.bind('_plans_b.bessel_j1', 'input out', 'to', 'pointwise')
om_bessel_y0_call = om_library.bind('_plans_b.bessel_y0', 'input out', 'to', 'pointwise')
om_bessel_y1_call = om_library.bind('_plans_b.bessel_y1', 'input out', 'to', 'pointwise')
om_spherical_bessel_j0_call = om_library.bind(
    '_plans_s.spherical_bessel_j0', 'input out', 'to', 'pointwise'
)
om_airy_ai_call = om_library.bind('_plans_a.airy_ai', 'input out', 'to', 'pointwise')
om_airy_ai_prime_call = om_library.bind('_plans_a.airy_ai_prime', 'input out', 'to', 'pointwise')
om_chebyshev_polynomial_t_call = om_library.bind(
    '_plans_c.chebyshev_polynomial_t', 'input n out', 'tto', 'pointwise'
)
om_chebyshev_polynomial_u_call = om_library.bind(
    '_plans_c.chebyshev_polynomial_u', 'input n out', 'tto', 'pointwise'
)
om_chebyshev_polynomial_v_call = om_library.bind(
    '_plans_c.chebyshev_polynomial_v', 'input n out', 'tto', 'pointwise'
)
om_chebyshev_polynomial_w_call = om_library.bind(
    '_plans_c.chebyshev_polynomial_w', 'input n out', 'tto', 'pointwise'
)
om_shifted_chebyshev_polynomial_t_call = om_library.bind(
    '_plans_s.shifted_chebyshev_polynomial_t', 'input n out', 'tto', 'pointwise'
)
om_shifted_chebyshev_polynomial_u_call = om_library.bind(
    '_plans_s.shifted_chebyshev_polynomial_u', 'input n out', 'tto', 'pointwise'
)
om_shifted_chebyshev_polynomial_v_call = om_library.bind(
    '_plans_s.shifted_chebyshev_polynomial_v', 'input n out', 'tto', 'pointwise'
)
om_shifted_chebyshev_polynomial_w_call = om_library.bind(
    '_plans_s.shifted_chebyshev_polynomial_w', 'input n out', 'tto', 'pointwise'
)
om_hermite_polynomial_h_call = om_library.bind(
    '_plans_h.hermite_polynomial_h', 'input n out', 'tto', 'pointwise'
)
om_hermite_polynomial_he_call = om_library.bind(
    '_plans_h.hermite_polynomial_he', 'input n out', 'tto', 'pointwise'
)
om_laguerre_polynomial_l_call = om_library.bind(
    '_plans_l.laguerre_polynomial_l', 'input n out', 'tto', 'pointwise'
)
om_legendre_polynomial_p_call = om_library.bind(
    '_plans_l.legendre_polynomial_p', 'input n out', 'tto', 'pointwise'
)
om_fft_fft_call = om_library.bind(
    '_plans_f.fft_fft', 'input n dim norm out', 'tkkko', 'composite', body=_composites.fft_fft
)
om_fft_fft2_call = om_library.bind(
    '_plans_f.fft_fft2', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_fft2
)
om_fft_fftn_call = om_library.bind(
    '_plans_f.fft_fftn', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_fftn
)
om_fft_ifft_call = om_library.bind(
    '_plans_f.fft_ifft', 'input n dim norm out', 'tkkko', 'composite', body=_composites.fft_ifft
)
om_fft_ifft2_call = om_library.bind(
    '_plans_f.fft_ifft2', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_ifft2
)
om_fft_ifftn_call = om_library.bind(
    '_plans_f.fft_ifftn', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_ifftn
)
om_fft_rfft_call = om_library.bind(
    '_plans_f.fft_rfft', 'input n dim norm out', 'tkkko', 'composite', body=_composites.fft_rfft
)
om_fft_rfft2_call = om_library.bind(
    '_plans_f.fft_rfft2', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_rfft2
)
om_fft_rfftn_call = om_library.bind(
    '_plans_f.fft_rfftn', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_rfftn
)
om_fft_irfft_call = om_library.bind(
    '_plans_f.fft_irfft', 'input n dim norm out', 'tkkko', 'composite', body=_composites.fft_irfft
)
om_fft_irfft2_call = om_library.bind(
    '_plans_f.fft_irfft2', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_irfft2
)
om_fft_irfftn_call = om_library.bind(
    '_plans_f.fft_irfftn', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_irfftn
)
om_fft_hfft_call = om_library.bind(
    '_plans_f.fft_hfft', 'input n dim norm out', 'tkkko', 'composite', body=_composites.fft_hfft
)
om_fft_hfft2_call = om_library.bind(
    '_plans_f.fft_hfft2', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_hfft2
)
om_fft_hfftn_call = om_library.bind(
    '_plans_f.fft_hfftn', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_hfftn
)
om_fft_ihfft_call = om_library.bind(
    '_plans_f.fft_ihfft', 'input n dim norm out', 'tkkko', 'composite', body=_composites.fft_ihfft
)
om_fft_ihfft2_call = om_library.bind(
    '_plans_f.fft_ihfft2', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_ihfft2
)
om_fft_ihfftn_call = om_library.bind(
    '_plans_f.fft_ihfftn', 'input s dim norm out', 'tkkko', 'composite', body=_composites.fft_ihfftn
)
om_fft_fftshift_call = om_library.bind(
    '_plans_f.fft_fftshift', 'input dim out', 'tko', 'composite', body=_composites.fft_fftshift
)
om_fft_ifftshift_call = om_library.bind(
    '_plans_f.fft_ifftshift', 'input dim out', 'tko', 'composite', body=_composites.fft_ifftshift
)
om_fft_fftfreq_call = om_library.bind(
    '_plans_f.fft_fftfreq', 'n d dtype out', 'kpko', 'composite', body=_composites.fft_fftfreq
)
om_fft_rfftfreq_call = om_library.bind(
    '_plans_f.fft_rfftfreq', 'n d dtype out', 'kpko', 'composite', body=_composites.fft_rfftfreq
)
om_stft_call = om_library.bind(
    '_plans_s.stft',
    'input n_fft hop_length win_length window center pad_mode normalized onesided return_complex align_to_window out',
    'akkktkkkkkko', 'composite', body=_composites.stft
)
om_istft_call = om_library.bind(
    '_plans_i.istft',
    'input n_fft hop_length win_length window center normalized onesided length return_complex out',
    'akkktkkkkko', 'composite', body=_composites.istft
)
om_bartlett_window_call = om_library.bind(
    '_plans_b.bartlett_window', 'window_length periodic dtype out', 'kkko', 'kernel'
)
om_hann_window_call = om_library.bind(
    '_plans_h.hann_window', 'window_length periodic dtype out', 'kkko', 'composite',
    body=_composites.hann_window
)
om_hamming_window_call = om_library.bind(
    '_plans_h.hamming_window', 'window_length periodic alpha beta dtype out', 'kkppko', 'composite',
    body=_composites.hamming_window
)
om_blackman_window_call = om_library.bind(
    '_plans_b.blackman_window', 'window_length periodic dtype out', 'kkko', 'composite',
    body=_composites.blackman_window
)
om_kaiser_window_call = om_library.bind(
    '_plans_k.kaiser_window', 'window_length periodic beta dtype out', 'kkpko', 'composite',
    body=_composites.kaiser_window
)
om_linalg_solve_call = om_library.bind(
    '_plans_l.linalg_solve', 'A B left out', 'ttko', 'composite', body=_composites.linalg_solve
)
om_linalg_solve_ex_call = om_library.bind(
    '_plans_l.linalg_solve_ex', 'A B left check_errors out', 'ttkko', 'composite',
    results=om_linalg_solve_ex_result, body=_composites.linalg_solve_ex
)
om_linalg_solve_triangular_call = om_library.bind(
    '_plans_l.linalg_solve_triangular', 'input B upper left unitriangular out', 'ttkkko',
    'composite', body=_composites.linalg_solve_triangular
)
om_linalg_inv_call = om_library.bind(
    '_plans_l.linalg_inv', 'A out', 'to', 'composite', body=_composites.linalg_inv
)
om_linalg_inv_ex_call = om_library.bind(
    '_plans_l.linalg_inv_ex', 'A check_errors out', 'tko', 'composite',
    results=om_linalg_inv_ex_result, body=_composites.linalg_inv_ex
)
om_linalg_det_call = om_library.bind(
    '_plans_l.linalg_det', 'A out', 'to', 'composite', body=_composites.linalg_det,
    chunks=_composites.om_linalg_det_chunks
)
om_linalg_slogdet_call = om_library.bind(
    '_plans_l.linalg_slogdet', 'A out', 'to', 'composite', results=om_linalg_slogdet_result,
    body=_composites.linalg_slogdet, chunks=_composites.om_linalg_slogdet_chunks
)
om_logdet_call = om_library.bind(
    '_plans_l.logdet', 'input out', 'to', 'composite', body=_composites.logdet,
    chunks=_composites.om_logdet_chunks
)
om_linalg_cholesky_call = om_library.bind(
    '_plans_l.linalg_cholesky', 'input upper out', 'tko', 'composite',
    body=_composites.linalg_cholesky, chunks=_composites.om_linalg_cholesky_chunks
)
om_linalg_cholesky_ex_call = om_library.bind(
    '_plans_l.linalg_cholesky_ex', 'input upper check_errors out', 'tkko', 'composite',
    results=om_linalg_cholesky_ex_result, body=_composites.linalg_cholesky_ex,
    chunks=_composites.om_linalg_cholesky_ex_chunks
)
om_cholesky_solve_call = om_library.bind(
    '_plans_c.cholesky_solve', 'input input2 upper out', 'ttko', 'composite',
    body=_composites.cholesky_solve
)
om_cholesky_inverse_call = om_library.bind(
    '_plans_c.cholesky_inverse', 'input upper out', 'tko', 'composite',
    body=_composites.cholesky_inverse, chunks=_composites.om_cholesky_inverse_chunks
)
om_linalg_lu_factor_ex_call = om_library.bind(
    '_plans_l.linalg_lu_factor_ex', 'A pivot check_errors out', 'tkko', 'composite',
    results=om_linalg_lu_factor_ex_result, body=_composites.linalg_lu_factor_ex
)
om_linalg_lu_factor_call = om_library.bind(
    '_plans_l.linalg_lu_factor', 'A pivot out', 'tko', 'composite',
    results=om_linalg_lu_factor_result, body=_composites.linalg_lu_factor
)
om_lu_unpack_call = om_library.bind(
    '_plans_l.lu_unpack', 'LU_data LU_pivots unpack_data unpack_pivots out', 'ttkko', 'composite',
    results=om_lu_unpack_result, body=_composites.lu_unpack
)
om_linalg_lu_call = om_library.bind(
    '_plans_l.linalg_lu', 'A pivot out', 'tko', 'composite', results=om_linalg_lu_result,
    body=_composites.linalg_lu
)
om_linalg_lu_solve_call = om_library.bind(
    '_plans_l.linalg_lu_solve', 'LU pivots B left adjoint out', 'tttkko', 'composite',
    body=_composites.linalg_lu_solve
)
om_linalg_qr_call = om_library.bind(
    '_plans_l.linalg_qr', 'A mode out', 'tko', 'composite', results=om_linalg_qr_result,
    body=_composites.linalg_qr, chunks=_composites.om_linalg_qr_chunks
)
om_linalg_eigh_call = om_library.bind(
    '_plans_l.linalg_eigh', 'input UPLO out', 'tko', 'composite', results=om_linalg_eigh_result,
    body=_composites.linalg_eigh
)
om_linalg_eigvalsh_call = om_library.bind(
    '_plans_l.linalg_eigvalsh', 'input UPLO out', 'tko', 'composite',
    body=_composites.linalg_eigvalsh
)
om_linalg_eig_call = om_library.bind(
    '_plans_l.linalg_eig', 'input out', 'to', 'python', results=om_linalg_eig_result,
    function=('._python_lapack_0ea5cfac', 'eig', 'lapack.py', 1, {})
)
om_linalg_eigvals_call = om_library.bind(
    '_plans_l.linalg_eigvals', 'input out', 'to', 'python',
    function=('._python_lapack_0ea5cfac', 'eigvals', 'lapack.py', 1, {})
)
om_linalg_svd_call = om_library.bind(
    '_plans_l.linalg_svd', 'A full_matrices out', 'tko', 'composite', results=om_linalg_svd_result,
    body=_composites.linalg_svd
)
om_linalg_svdvals_call = om_library.bind(
    '_plans_l.linalg_svdvals', 'A out', 'to', 'composite', body=_composites.linalg_svdvals
)
om_linalg_pinv__tolerances_call = om_library.bind(
    '_plans_l.linalg_pinv__tolerances', 'input atol rtol hermitian out', 'tttko', 'composite',
    body=_composites.linalg_pinv__tolerances, chunks=_composites.om_linalg_pinv__tolerances_chunks
)
om_linalg_pinv__rcond_call = om_library.bind(
    '_plans_l.linalg_pinv__rcond', 'input rcond hermitian out', 'ttko', 'composite',
    body=_composites.linalg_pinv__rcond
)
om_pinverse_call = om_library.bind(
    '_plans_p.pinverse', 'input rcond out', 'tpo', 'composite', body=_composites.pinverse
)
om_linalg_matrix_rank__tolerances_call = om_library.bind(
    '_plans_l.linalg_matrix_rank__tolerances', 'input atol rtol hermitian out', 'tttko',
    'composite', body=_composites.linalg_matrix_rank__tolerances,
    chunks=_composites.om_linalg_matrix_rank__tolerances_chunks
)
om_linalg_matrix_rank__tol_call = om_library.bind(
    '_plans_l.linalg_matrix_rank__tol', 'input tol hermitian out', 'ttko', 'composite',
    body=_composites.linalg_matrix_rank__tol
)
om_linalg_lstsq_call = om_library.bind(
    '_plans_l.linalg_lstsq', 'input b rcond driver out', 'ttpko', 'composite',
    results=om_linalg_lstsq_result, body=_composites.linalg_lstsq
)
om_linalg_matrix_norm__named_call = om_library.bind(
    '_plans_l.linalg_matrix_norm__named', 'input ord dim keepdim dtype out', 'tkkkko', 'composite',
    body=_composites.linalg_matrix_norm__named
)
om_linalg_matrix_norm__ord_call = om_library.bind(
    '_plans_l.linalg_matrix_norm__ord', 'input ord dim keepdim dtype out', 'tkkkko', 'composite',
    body=_composites.linalg_matrix_norm__ord
)
om_linalg_norm__ord_call = om_library.bind(
    '_plans_l.linalg_norm__ord', 'input ord dim keepdim dtype out', 'tpkkko', 'composite',
    body=_composites.linalg_norm__ord
)
om_linalg_norm__named_call = om_library.bind(
    '_plans_l.linalg_norm__named', 'input ord dim keepdim dtype out', 'tkkkko', 'composite',
    body=_composites.linalg_norm__named
)
om_linalg_cond__ord_call = om_library.bind(
    '_plans_l.linalg_cond__ord', 'input p out', 'tko', 'composite',
    body=_composites.linalg_cond__ord, chunks=_composites.om_linalg_cond__ord_chunks
)
om_linalg_cond__named_call = om_library.bind(
    '_plans_l.linalg_cond__named', 'input p out', 'tko', 'composite',
    body=_composites.linalg_cond__named, chunks=_composites.om_linalg_cond__named_chunks
)
om_linalg_matrix_power_call = om_library.bind(
    '_plans_l.linalg_matrix_power', 'input n out', 'ako', 'composite',
    body=_composites.linalg_matrix_power
)
om_matrix_exp_call = om_library.bind(
    '_plans_m.matrix_exp', 'input out', 'to', 'composite', body=_composites.matrix_exp
)
om_linalg_tensorinv_call = om_library.bind(
    '_plans_l.linalg_tensorinv', 'input ind out', 'tko', 'composite',
    body=_composites.linalg_tensorinv
)
om_linalg_tensorsolve_call = om_library.bind(
    '_plans_l.linalg_tensorsolve', 'input other dims out', 'tako', 'composite',
    body=_composites.linalg_tensorsolve
)
om_linalg_multi_dot_call = om_library.bind(
    '_plans_l.linalg_multi_dot', 'tensors out', 'lo', 'composite', body=_composites.linalg_multi_dot
)
om_linalg_diagonal_call = om_library.bind(
    '_plans_l.linalg_diagonal', 'A offset dim1 dim2', 'akkk', 'composite',
    body=_composites.linalg_diagonal, aliases=True
)
om_linalg_vander_call = om_library.bind(
    '_plans_l.linalg_vander', 'x N out', 'tko', 'composite', body=_composites.linalg_vander
)
om_addbmm_call = om_library.bind(
    '_plans_a.addbmm', 'input batch1 batch2 beta alpha out', 'tttppo', 'composite',
    body=_composites.addbmm
)
om_addr_call = om_library.bind(
    '_plans_a.addr', 'input vec1 vec2 beta alpha out', 'tttppo', 'composite', body=_composites.addr
)
om_inner_call = om_library.bind(
    '_plans_i.inner', 'input other out', 'tto', 'composite', body=_composites.inner
)
om_vdot_call = om_library.bind(
    '_plans_v.vdot', 'input other out', 'tto', 'composite', body=_composites.vdot
)
om_kron_call = om_library.bind(
    '_plans_k.kron', 'input other out', 'aao', 'composite', body=_composites.kron
)
om_adaptive_max_pool1d__values_call = om_library.bind(
    '_plans_a.adaptive_max_pool1d__values', 'input output_size return_indices out', 'tkko',
    'composite', body=_composites.adaptive_max_pool1d__values
)
om_adaptive_max_pool1d__indices_call = om_library.bind(
    '_plans_a.adaptive_max_pool1d__indices', 'input output_size return_indices out', 'tkko',
    'composite', results=om_adaptive_max_pool1d__indices_result,
    body=_composites.adaptive_max_pool1d__indices
)
om_adaptive_max_pool3d__values_call = om_library.bind(
    '_plans_a.adaptive_max_pool3d__values', 'input output_size return_indices out', 'tkko',
    'composite', body=_composites.adaptive_max_pool3d__values
)
om_adaptive_max_pool3d__indices_call = om_library.bind(
    '_plans_a.adaptive_max_pool3d__indices', 'input output_size return_indices out', 'tkko',
    'composite', results=om_adaptive_max_pool3d__indices_result,
    body=_composites.adaptive_max_pool3d__indices
)
om_max_unpool1d_call = om_library.bind(
    '_plans_m.max_unpool1d', 'input indices kernel_size stride padding output_size out', 'ttkkkko',
    'composite', body=_composites.max_unpool1d
)
om_max_unpool2d_call = om_library.bind(
    '_plans_m.max_unpool2d', 'input indices kernel_size stride padding output_size out', 'ttkkkko',
    'composite', body=_composites.max_unpool2d
)
om_max_unpool3d_call = om_library.bind(
    '_plans_m.max_unpool3d', 'input indices kernel_size stride padding output_size out', 'ttkkkko',
    'composite', body=_composites.max_unpool3d
)
om_fold_call = om_library.bind(
    '_plans_f.fold', 'input output_size kernel_size dilation padding stride out', 'tkkkkko',
    'composite', body=_composites.fold
)
om_conv_transpose3d_call = om_library.bind(
    '_plans_c.conv_transpose3d',
    'input weight bias stride padding output_padding groups dilation out', 'tttkkkkko', 'composite',
    body=_composites.conv_transpose3d
)
om_channel_shuffle_call = om_library.bind(
    '_plans_c.channel_shuffle', 'input groups out', 'ako', 'composite',
    body=_composites.channel_shuffle
)
om_bilinear_call = om_library.bind(
    '_plans_b.bilinear', 'input1 input2 weight bias out', 'ttato', 'composite',
    body=_composites.bilinear
)
om_local_response_norm_call = om_library.bind(
    '_plans_l.local_response_norm', 'input size alpha beta k out', 'akpppo', 'composite',
    body=_composites.local_response_norm
)
om_softmin_call = om_library.bind(
    '_plans_s.softmin', 'input dim dtype out', 'akko', 'composite', body=_composites.softmin
)
om_margin_ranking_loss_call = om_library.bind(
    '_plans_m.margin_ranking_loss', 'input1 input2 target margin reduction out', 'tttpko',
    'composite', body=_composites.margin_ranking_loss
)
om_hinge_embedding_loss_call = om_library.bind(
    '_plans_h.hinge_embedding_loss', 'input target margin reduction out', 'ttpko', 'composite',
    body=_composites.hinge_embedding_loss
)
om_soft_margin_loss_call = om_library.bind(
    '_plans_s.soft_margin_loss', 'input target reduction out', 'ttko', 'composite',
    body=_composites.soft_margin_loss
)
om_cosine_embedding_loss_call = om_library.bind(
    '_plans_c.cosine_embedding_loss', 'input1 input2 target margin reduction out', 'tttpko',
    'composite', body=_composites.cosine_embedding_loss
)
om_triplet_margin_loss_call = om_library.bind(
    '_plans_t.triplet_margin_loss', 'anchor positive negative margin p eps swap reduction out',
    'aaakppkko', 'composite', body=_composites.triplet_margin_loss
)
om_poisson_nll_loss_call = om_library.bind(
    '_plans_p.poisson_nll_loss', 'input target log_input full eps reduction out', 'ttkkpko',
    'composite', body=_composites.poisson_nll_loss
)
om_gaussian_nll_loss_call = om_library.bind(
    '_plans_g.gaussian_nll_loss', 'input target var full eps reduction out', 'tttkpko', 'composite',
    body=_composites.gaussian_nll_loss
)
om_multi_margin_loss_call = om_library.bind(
    '_plans_m.multi_margin_loss', 'input target p margin weight reduction out', 'aakptko',
    'composite', body=_composites.multi_margin_loss
)
om_multilabel_margin_loss_call = om_library.bind(
    '_plans_m.multilabel_margin_loss', 'input target reduction out', 'aako', 'composite',
    body=_composites.multilabel_margin_loss
)
om_multilabel_soft_margin_loss_call = om_library.bind(
    '_plans_m.multilabel_soft_margin_loss', 'input target weight reduction out', 'aatko',
    'composite', body=_composites.multilabel_soft_margin_loss
)
om_ctc_loss__tensors_call = om_library.bind(
    '_plans_c.ctc_loss__tensors',
    'log_probs targets input_lengths target_lengths blank reduction zero_infinity out', 'taaakkko',
    'composite', body=_composites.ctc_loss__tensors
)
om_ctc_loss__lists_call = om_library.bind(
    '_plans_c.ctc_loss__lists',
    'log_probs targets input_lengths target_lengths blank reduction zero_infinity out', 'ttkkkkko',
    'composite', body=_composites.ctc_loss__lists
)
om_ravel_call = om_library.bind('_plans_r.ravel', 'input', 'a', 'view', aliases=True)
om_reshape_as_call = om_library.bind(
    '_plans_r.reshape_as', 'input other', 'aa', 'view', aliases=True
)
om_view_as_call = om_library.bind(
    '_plans_v.view_as', 'input other', 'at', 'composite', body=_composites.view_as, aliases=True
)
om_expand_as_call = om_library.bind('_plans_e.expand_as', 'input other', 'aa', 'view', aliases=True)
om_atleast_3d__one_call = om_library.bind(
    '_plans_a.atleast_3d__one', 'input', 'a', 'view', aliases=True
)
om_atleast_3d__several_call = om_library.bind(
    '_plans_a.atleast_3d__several', 'tensors', 'l', 'composite', results=om_list,
    body=_composites.atleast_3d__several, aliases=True
)
om_hsplit_call = om_library.bind(
    '_plans_h.hsplit', 'input indices_or_sections', 'ak', 'composite', results=om_list,
    body=_composites.hsplit, lone='indices_or_sections', aliases=True
)
om_vsplit_call = om_library.bind(
    '_plans_v.vsplit', 'input indices_or_sections', 'ak', 'composite', results=om_list,
    body=_composites.vsplit, lone='indices_or_sections', aliases=True
)
om_dsplit_call = om_library.bind(
    '_plans_d.dsplit', 'input indices_or_sections', 'ak', 'composite', results=om_list,
    body=_composites.dsplit, lone='indices_or_sections', aliases=True
)
om_column_stack_call = om_library.bind(
    '_plans_c.column_stack', 'tensors out', 'lo', 'composite', body=_composites.column_stack
)
om_dstack_call = om_library.bind(
    '_plans_d.dstack', 'tensors out', 'lo', 'composite', body=_composites.dstack
)
om_block_diag_call = om_library.bind('_plans_b.block_diag', 'tensors out', 'lo', 'kernel')
om_cartesian_prod_call = om_library.bind(
    '_plans_c.cartesian_prod', 'tensors out', 'lo', 'composite', body=_composites.cartesian_prod
)
om_combinations_call = om_library.bind(
    '_plans_c.combinations', 'input r with_replacement out', 'tkko', 'kernel',
    batch=_composites.om_combinations_batch, batch_values=_composites.om_combinations_batch_values
)
om_diagflat_call = om_library.bind(
    '_plans_d.diagflat', 'input offset out', 'ako', 'composite', body=_composites.diagflat
)
om_diagonal_scatter_call = om_library.bind(
    '_plans_d.diagonal_scatter', 'input src offset dim1 dim2 out', 'ttkkko', 'kernel',
    dims='dim1 dim2'
)
om_fliplr_call = om_library.bind(
    '_plans_f.fliplr', 'input out', 'to', 'composite', body=_composites.fliplr
)
om_flipud_call = om_library.bind(
    '_plans_f.flipud', 'input out', 'to', 'composite', body=_composites.flipud
)
om_tril_indices_call = om_library.bind(
    '_plans_t.tril_indices', 'row col offset dtype out', 'kkkko', 'kernel'
)
om_triu_indices_call = om_library.bind(
    '_plans_t.triu_indices', 'row col offset dtype out', 'kkkko', 'kernel'
)
om_nonzero_static_call = om_library.bind(
    '_plans_n.nonzero_static', 'input size fill_value out', 'tkpo', 'kernel'
)
om_put_call = om_library.bind(
    '_plans_p.put', 'input index source accumulate out', 'aaako', 'composite', body=_composites.put
)
om_index_reduce_call = om_library.bind(
    '_plans_i.index_reduce', 'input dim index source reduce include_self out', 'ckaakko',
    'composite', body=_composites.index_reduce
)
om_msort_call = om_library.bind(
    '_plans_m.msort', 'input out', 'to', 'composite', body=_composites.msort
)
om_nanquantile_call = om_library.bind(
    '_plans_n.nanquantile', 'input q dim keepdim interpolation out', 'ttkkko', 'composite',
    body=_composites.nanquantile
)
om_rsub_call = om_library.bind(
    '_plans_r.rsub', 'input other alpha out', 'ttpo', 'composite', body=_composites.rsub
)
om_dist_call = om_library.bind(
    '_plans_d.dist', 'input other p out', 'ttko', 'composite', body=_composites.dist
)
om_renorm_call = om_library.bind(
    '_plans_r.renorm', 'input p dim maxnorm out', 'tkkko', 'composite', body=_composites.renorm
)
om_cov_call = om_library.bind(
    '_plans_c.cov', 'input correction fweights aweights out', 'tptto', 'composite',
    body=_composites.cov
)
om_corrcoef_call = om_library.bind(
    '_plans_c.corrcoef', 'input out', 'ao', 'composite', body=_composites.corrcoef
)
om_trapezoid__x_call = om_library.bind(
    '_plans_t.trapezoid__x', 'y x dim out', 'tako', 'composite', body=_composites.trapezoid__x
)
om_trapezoid__dx_call = om_library.bind(
    '_plans_t.trapezoid__dx', 'y dx dim out', 'tpko', 'composite', body=_composites.trapezoid__dx
)
om_cumulative_trapezoid__x_call = om_library.bind(
    '_plans_c.cumulative_trapezoid__x', 'y x dim out', 'tako', 'composite',
    body=_composites.cumulative_trapezoid__x
)
om_cumulative_trapezoid__dx_call = om_library.bind(
    '_plans_c.cumulative_trapezoid__dx', 'y dx dim out', 'tpko', 'composite',
    body=_composites.cumulative_trapezoid__dx
)
om_gradient__even_call = om_library.bind(
    '_plans_g.gradient__even', 'input spacing dim edge_order', 'ttkk', 'composite', results=om_list,
    body=_composites.gradient__even
)
om_gradient__each_call = om_library.bind(
    '_plans_g.gradient__each', 'input spacing dim edge_order', 'tlkk', 'composite', results=om_list,
    body=_composites.gradient__each
)
om_histogramdd__counts_call = om_library.bind(
    '_plans_h.histogramdd__counts', 'input bins range weight density', 'tkktk', 'composite',
    results=om_list, body=_composites.histogramdd__counts, lone='bins'
)
om_histogramdd__edges_call = om_library.bind(
    '_plans_h.histogramdd__edges', 'input edges weight density', 'tltk', 'composite',
    results=om_list, body=_composites.histogramdd__edges
)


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


@om_calling(om__sinc_slope_call)
def _sinc_slope(input: ArrayLike, *, out: Array | None = None) -> Array:
    """_sinc_slope(Tensor input) -> Tensor"""
    return om__sinc_slope_call(input, out)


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


@om_calling(om__complex_others_call)
def _complex_others(input: ArrayLike, dim: Int | None, *, out: Array | None = None) -> Array:
    """_complex_others(Tensor input, Dim? dim) -> Tensor"""
    return om__complex_others_call(input, dim, out)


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


@om_calling(om__complex_var_backward_call)
def _complex_var_backward(
    input: ArrayLike, cotangent: ArrayLike, deviation: ArrayLike | None, dim: Ints | None,
    degrees_of_freedom: Scalar, *, out: Array | None = None
) -> Array:
    """_complex_var_backward(Tensor input, Tensor cotangent, Tensor? deviation, Dims dim, float degrees_of_freedom) -> Tensor"""
    return om__complex_var_backward_call(input, cotangent, deviation, dim, degrees_of_freedom, out)


@om_calling(om__norm_2_call)
def _norm_2(
    input: ArrayLike, dim: Ints | None, keepdim: bool, dtype: DTypeLike | None, *,
    out: Array | None = None
) -> Array:
    """_norm_2(Tensor input, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor"""
    return om__norm_2_call(input, dim, keepdim, dtype, out)


@om_calling(om__complex_norm_2_call)
def _complex_norm_2(
    input: ArrayLike, dim: Ints | None, keepdim: bool, dtype: DTypeLike | None, *,
    out: Array | None = None
) -> Array:
    """_complex_norm_2(Tensor input, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor"""
    return om__complex_norm_2_call(input, dim, keepdim, dtype, out)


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


@om_calling(om__as_real_matrices_call)
def _as_real_matrices(input: ArrayLike, dim: Ints | None, *, out: Array | None = None) -> Array:
    """_as_real_matrices(Tensor input, Dims dim) -> Tensor"""
    return om__as_real_matrices_call(input, dim, out)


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


@om_calling(om__quantile_call)
def _quantile(
    input: ArrayLike, q: ArrayLike, dim: Int | None, sizes: Ints,
    how: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'], skips_nans: bool, *,
    out: Array | None = None
) -> Array:
    """The quantiles of each slice, with q's axis first, reshaped to `sizes`."""
    return om__quantile_call(input, q, dim, sizes, how, skips_nans, out)


@om_calling(om__quantile_indices_call)
def _quantile_indices(
    input: ArrayLike, order: ArrayLike | None, q: ArrayLike,
    how: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'], skips_nans: bool, *,
    out: Sequence[Array] | None = None
) -> om__quantile_indices_result:
    """_quantile_indices(Tensor input, Tensor? order, Tensor q, Enum[linear|lower|higher|midpoint|nearest] how, bool skips_nans) -> (Tensor below, Tensor above, Tensor share)"""
    return om__quantile_indices_call(input, order, q, how, skips_nans, out)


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


@om_calling(om__sample_call)
def _sample(
    key: Int, size: Ints, dtype: DTypeLike,
    kind: Literal['uniform', 'normal', 'log_normal', 'cauchy', 'exponential', 'geometric', 'gumbel'],
    a: Scalar = 0.0, b: Scalar = 1.0, *, out: Array | None = None
) -> Array:
    """The numbers that a key stands for. a and b are the distribution's parameters, in its op's order."""
    return om__sample_call(key, size, dtype, kind, a, b, out)


@om_calling(om__sample_bernoulli_call)
def _sample_bernoulli(
    key: Int, p: ArrayLike, size: Ints, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """The zeros and ones that a key stands for."""
    return om__sample_bernoulli_call(key, p, size, dtype, out)


@om_calling(om__sample_normal_call)
def _sample_normal(key: Int, mean: ArrayLike, std: ArrayLike, *, out: Array | None = None) -> Array:
    """The normal numbers that a key stands for."""
    return om__sample_normal_call(key, mean, std, out)


@om_calling(om__multinomial_call)
def _multinomial(
    key: Int, input: ArrayLike, num_samples: Int, replacement: bool, *, out: Array | None = None
) -> Array:
    """The classes that a key stands for."""
    return om__multinomial_call(key, input, num_samples, replacement, out)


@om_calling(om__randint_call)
def _randint(
    key: Int, low: Int, last: Int, size: Ints, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """The integers from low to last, both included, that a key stands for."""
    return om__randint_call(key, low, last, size, dtype, out)


@om_calling(om__randperm_call)
def _randperm(key: Int, n: Int, dtype: DTypeLike, *, out: Array | None = None) -> Array:
    """The order that a key stands for."""
    return om__randperm_call(key, n, dtype, out)


@om_calling(om__dropout_call)
def _dropout(input: ArrayLike, key: Int, p: Scalar, *, out: Array | None = None) -> Array:
    """The input under the mask that a key stands for."""
    return om__dropout_call(input, key, p, out)


@om_calling(om__dropout_where_call)
def _dropout_where(
    input: ArrayLike, is_dropped: ArrayLike, scale: Scalar, shift: Scalar, dropped: Scalar, *,
    out: Array | None = None
) -> Array:
    """input * scale + shift, or the value `dropped`."""
    return om__dropout_where_call(input, is_dropped, scale, shift, dropped, out)


@om_calling(om__rrelu_call)
def _rrelu(
    input: ArrayLike, slope: ArrayLike, sign: ArrayLike, *, out: Array | None = None
) -> Array:
    """The input, times slope where sign is not positive."""
    return om__rrelu_call(input, slope, sign, out)


@om_calling(om__gumbel_scores_call)
def _gumbel_scores(
    logits: ArrayLike, noise: ArrayLike, tau: Scalar, *, out: Array | None = None
) -> Array:
    """_gumbel_scores(Tensor logits, Tensor noise, float tau) -> Tensor"""
    return om__gumbel_scores_call(logits, noise, tau, out)


@om_calling(om__straight_through_call)
def _straight_through(soft: ArrayLike, hard: ArrayLike, *, out: Array | None = None) -> Array:
    """The value of hard with the gradient of soft, whose NaNs it keeps."""
    return om__straight_through_call(soft, hard, out)


@om_calling(om__normal_call)
def _normal(
    self: ArrayLike, mean: Scalar = 0.0, std: Scalar = 1.0, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Random numbers from a normal distribution, in the tensor's shape and dtype."""
    om_call = om_drawing_from(generator, om__normal_call, '_normal')
    return om_call(self, mean, std, out)


@om_calling(om__bernoulli_call)
def _bernoulli(
    self: ArrayLike, p: ArrayLike | None = None, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Ones with probability p, by default a half, and zeros otherwise, in the tensor's shape and dtype."""
    om_call = om_drawing_from(generator, om__bernoulli_call, '_bernoulli')
    return om_call(self, p, out)


@om_calling(om__random__below_call)
def _random__below(
    self: ArrayLike, to: Int | None = None, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Random integers from 0 up to but without `to`, or as far as the dtype holds every integer."""
    om_call = om_drawing_from(generator, om__random__below_call, '_random')
    return om_call(self, to, out)


@om_calling(om__random__between_call)
def _random__between(
    self: ArrayLike, from_: Int, to: Int | None, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """The same, from `from_`."""
    om_call = om_drawing_from(generator, om__random__between_call, '_random')
    return om_call(self, from_, to, out)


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
    x1: ArrayLike, x2: ArrayLike, eps: Scalar, dim: Ints | None, keepdim: bool, *,
    out: Array | None = None
) -> Array:
    """The 2-norm of x1 - x2 + eps, in one pass."""
    return om__pairwise_distance_call(x1, x2, eps, dim, keepdim, out)


@om_calling(om__scaled_pairwise_distance_call)
def _scaled_pairwise_distance(
    x1: ArrayLike, x2: ArrayLike, eps: Scalar, dim: Ints | None, *,
    out: Sequence[Array] | None = None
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


@om_calling(om__pack_linear_call)
def _pack_linear(weight: ArrayLike, *, out: Array | None = None) -> Array:
    """Matrices of shape (features, depth) as panels of 16 features, of shape (panels, depth, 16), with
    zeros after the last feature.
    """
    return om__pack_linear_call(weight, out)


@om_calling(om__packed_linear_call)
def _packed_linear(
    input: ArrayLike, packed: ArrayLike, bias: ArrayLike | None, residual: ArrayLike | None,
    features: Int,
    activation: Literal['none', 'relu', 'clamp', 'leaky_relu', 'gelu', 'gelu_tanh', 'quick_gelu', 'silu', 'sigmoid', 'tanh', 'hardswish', 'hardsigmoid'] = "none",
    low: Scalar = 0.0, high: Scalar = 0.0, is_residual_first: bool = False,
    factor: ArrayLike | None = None, *, out: Array | None = None
) -> Array:
    """activation(linear(input, weight, bias)) * factor + residual, for a weight from `_pack_linear`. With
    is_residual_first, the residual is added before the activation. `clamp` holds between low and high,
    `leaky_relu` has the slope low, and `quick_gelu` is x * sigmoid(low * x).
    """
    return om__packed_linear_call(
        input, packed, bias, residual, features, activation, low, high, is_residual_first, factor,
        out
    )


@om_calling(om__packed_feed_forward_call)
def _packed_feed_forward(
    input: ArrayLike, first: ArrayLike, first_bias: ArrayLike | None, second: ArrayLike,
    second_bias: ArrayLike | None, residual: ArrayLike | None, features: Int,
    activation: Literal['none', 'relu', 'clamp', 'leaky_relu', 'gelu', 'gelu_tanh', 'quick_gelu', 'silu', 'sigmoid', 'tanh', 'hardswish', 'hardsigmoid'] = "none",
    low: Scalar = 0.0, high: Scalar = 0.0, *, out: Array | None = None
) -> Array:
    """One `_packed_linear` with the activation, and a second of its result with the residual."""
    return om__packed_feed_forward_call(
        input, first, first_bias, second, second_bias, residual, features, activation, low, high,
        out
    )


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


@om_calling(om__packed_convolution_call)
def _packed_convolution(
    input: ArrayLike, weights: Arrays, biases: Arrays, bounds: ArrayLike, points: ArrayLike | None,
    gate: ArrayLike | None, residual: ArrayLike | None, layers: Ints,
    is_residual_first: bool = False, *, out: Array | None = None
) -> Array:
    """Up to three convolutions in turn, on images of shape (batch, height, width, channels).

    `layers` has for each its channels, its groups and the number of its `Activation`, and then for
    each axis its taps, stride, dilation and padding before and after. `bounds` has the activation's
    low and high. A weight is `_pack_linear` of (groups, channels, taps * input channels), or for
    narrow groups the matrix that depthwise_strips.h describes. A single 3 by 3 layer may have `points` too: its weight in
    Winograd's domain, and a 17th matrix that bounds its terms. `gate` multiplies each item's input
    channels, and `residual` joins the last layer as in `_packed_linear`.
    """
    return om__packed_convolution_call(
        input, weights, biases, bounds, points, gate, residual, layers, is_residual_first, out
    )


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


@om_calling(om__quantized_linear_call)
def _quantized_linear(
    input: ArrayLike, weight: ArrayLike, scales: ArrayLike, bias: ArrayLike | None,
    group_size: Int | None, *, out: Array | None = None
) -> Array:
    """What `quantized_linear` gives, but slowly for a float64 input."""
    return om__quantized_linear_call(input, weight, scales, bias, group_size, out)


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


@om_calling(om__rotary_call)
def _rotary(
    input: ArrayLike, cosines: ArrayLike, sines: ArrayLike, half: Int, *, out: Array | None = None
) -> Array:
    """input * cosines + cat((-input[..., half:], input[..., :half]), -1) * sines."""
    return om__rotary_call(input, cosines, sines, half, out)


@om_calling(om__sgd_call)
def _sgd(
    param: ArrayLike, gradient: ArrayLike, sign: Scalar, decay: Scalar, lr: Scalar, *,
    out: Array | None = None
) -> Array:
    """_sgd(Tensor param, Tensor gradient, float sign, float decay, float lr) -> Tensor"""
    return om__sgd_call(param, gradient, sign, decay, lr, out)


@om_calling(om__sgd_momentum_call)
def _sgd_momentum(
    param: ArrayLike, gradient: ArrayLike, velocity: ArrayLike, sign: Scalar, decay: Scalar,
    lr: Scalar, momentum: Scalar, gain: Scalar, nesterov: bool, *,
    out: Sequence[Array] | None = None
) -> om__sgd_momentum_result:
    """_sgd_momentum(Tensor param, Tensor gradient, Tensor velocity, float sign, float decay, float lr, float momentum, float gain, bool nesterov) -> (Tensor new_param, Tensor new_velocity)"""
    return om__sgd_momentum_call(
        param, gradient, velocity, sign, decay, lr, momentum, gain, nesterov, out
    )


@om_calling(om__adam_call)
def _adam(
    param: ArrayLike, gradient: ArrayLike, mean: ArrayLike, square: ArrayLike, sign: Scalar,
    decay: Scalar, lr: Scalar, shrink: Scalar, rate1: Scalar, beta2: Scalar, rate2: Scalar,
    unbias: Scalar, eps: Scalar, *, out: Sequence[Array] | None = None
) -> om__adam_result:
    """_adam(Tensor param, Tensor gradient, Tensor mean, Tensor square, float sign, float decay, float lr, float shrink, float rate1, float beta2, float rate2, float unbias, float eps) -> (Tensor new_param, Tensor new_mean, Tensor new_square)"""
    return om__adam_call(
        param, gradient, mean, square, sign, decay, lr, shrink, rate1, beta2, rate2, unbias, eps,
        out
    )


@om_calling(om__amsgrad_call)
def _amsgrad(
    param: ArrayLike, gradient: ArrayLike, mean: ArrayLike, square: ArrayLike, peak: ArrayLike,
    sign: Scalar, decay: Scalar, lr: Scalar, shrink: Scalar, rate1: Scalar, beta2: Scalar,
    rate2: Scalar, unbias: Scalar, eps: Scalar, *, out: Sequence[Array] | None = None
) -> om__amsgrad_result:
    """_amsgrad(Tensor param, Tensor gradient, Tensor mean, Tensor square, Tensor peak, float sign, float decay, float lr, float shrink, float rate1, float beta2, float rate2, float unbias, float eps) -> (Tensor new_param, Tensor new_mean, Tensor new_square, Tensor new_peak)"""
    return om__amsgrad_call(
        param, gradient, mean, square, peak, sign, decay, lr, shrink, rate1, beta2, rate2, unbias,
        eps, out
    )


@om_calling(om__rmsprop_call)
def _rmsprop(
    param: ArrayLike, gradient: ArrayLike, square: ArrayLike, sign: Scalar, decay: Scalar,
    lr: Scalar, alpha: Scalar, rate: Scalar, eps: Scalar, *, out: Sequence[Array] | None = None
) -> om__rmsprop_result:
    """_rmsprop(Tensor param, Tensor gradient, Tensor square, float sign, float decay, float lr, float alpha, float rate, float eps) -> (Tensor new_param, Tensor new_square)"""
    return om__rmsprop_call(param, gradient, square, sign, decay, lr, alpha, rate, eps, out)


@om_calling(om__rmsprop_either_call)
def _rmsprop_either(
    param: ArrayLike, gradient: ArrayLike, square: ArrayLike, extra: ArrayLike, sign: Scalar,
    decay: Scalar, lr: Scalar, alpha: Scalar, rate: Scalar, eps: Scalar, momentum: Scalar,
    centered: bool, *, out: Sequence[Array] | None = None
) -> om__rmsprop_either_result:
    """_rmsprop_either(Tensor param, Tensor gradient, Tensor square, Tensor extra, float sign, float decay, float lr, float alpha, float rate, float eps, float momentum, bool centered) -> (Tensor new_param, Tensor new_square, Tensor new_extra)"""
    return om__rmsprop_either_call(
        param, gradient, square, extra, sign, decay, lr, alpha, rate, eps, momentum, centered, out
    )


@om_calling(om__rmsprop_both_call)
def _rmsprop_both(
    param: ArrayLike, gradient: ArrayLike, square: ArrayLike, velocity: ArrayLike, mean: ArrayLike,
    sign: Scalar, decay: Scalar, lr: Scalar, alpha: Scalar, rate: Scalar, eps: Scalar,
    momentum: Scalar, *, out: Sequence[Array] | None = None
) -> om__rmsprop_both_result:
    """_rmsprop_both(Tensor param, Tensor gradient, Tensor square, Tensor velocity, Tensor mean, float sign, float decay, float lr, float alpha, float rate, float eps, float momentum) -> (Tensor new_param, Tensor new_square, Tensor new_velocity, Tensor new_mean)"""
    return om__rmsprop_both_call(
        param, gradient, square, velocity, mean, sign, decay, lr, alpha, rate, eps, momentum, out
    )


@om_calling(om__complex_addmm_call)
def _complex_addmm(
    left: ArrayLike, right: ArrayLike, addend: ArrayLike, labels: Ints, shape: Ints, alpha: Scalar,
    beta: Scalar, *, out: Array | None = None
) -> Array:
    """As `_contract`, where a term whose factor is 0 is likewise left out."""
    return om__complex_addmm_call(left, right, addend, labels, shape, alpha, beta, out)


@om_calling(om__gamma_density_call)
def _gamma_density(a: ArrayLike, x: ArrayLike, *, out: Array | None = None) -> Array:
    """The derivative of `igamma` in its second argument."""
    return om__gamma_density_call(a, x, out)


@om_calling(om__gegenbauer_call)
def _gegenbauer(
    input: ArrayLike, n: ArrayLike, lower: Int, order: Scalar, *, out: Array | None = None
) -> Array:
    """The Gegenbauer polynomial of degree n - lower. Its kind is closed under differentiation."""
    return om__gegenbauer_call(input, n, lower, order, out)


@om_calling(om__laguerre_call)
def _laguerre(input: ArrayLike, n: ArrayLike, alpha: Int, *, out: Array | None = None) -> Array:
    """The generalised Laguerre polynomial of degree n - alpha, which is a derivative of L_n."""
    return om__laguerre_call(input, n, alpha, out)


@om_calling(om__logaddexp2_backward_call)
def _logaddexp2_backward(
    cotangent: ArrayLike, input: ArrayLike, other: ArrayLike, *, out: Array | None = None
) -> Array:
    """_logaddexp2_backward(Tensor cotangent, Tensor input, Tensor other) -> Tensor"""
    return om__logaddexp2_backward_call(cotangent, input, other, out)


@om_calling(om__log_ndtr_backward_call)
def _log_ndtr_backward(
    cotangent: ArrayLike, input: ArrayLike, *, out: Array | None = None
) -> Array:
    """_log_ndtr_backward(Tensor cotangent, Tensor input) -> Tensor"""
    return om__log_ndtr_backward_call(cotangent, input, out)


@om_calling(om__fft_call)
def _fft(
    input: ArrayLike, sizes: Ints, dims: Ints, gives: Literal['full', 'half', 'real'],
    inverse: bool, scale: Scalar, weight: Scalar = 1.0, *, out: Array | None = None
) -> Array:
    """scale times the transform over dims, cropped or padded to sizes. On the last of dims, a real input
    may give only half of the bins, or half of them a real result. The bins that then also stand for
    their conjugates are multiplied by weight, which makes each of those two the other's adjoint.
    """
    return om__fft_call(input, sizes, dims, gives, inverse, scale, weight, out)


@om_calling(om__frequencies_call)
def _frequencies(
    count: Int, wraps_at: Int, n: Int, d: Scalar, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """The first count of k / (n d), where k has n taken off from wraps_at on."""
    return om__frequencies_call(count, wraps_at, n, d, dtype, out)


@om_calling(om__cosine_window_call)
def _cosine_window(
    triangle: ArrayLike, constant: Scalar, linear: Scalar, quadratic: Scalar, *,
    out: Array | None = None
) -> Array:
    """A polynomial in the Hann window, from the Bartlett window. Unlike cosines, it does not cancel at the ends."""
    return om__cosine_window_call(triangle, constant, linear, quadratic, out)


@om_calling(om__kaiser_window_call)
def _kaiser_window(triangle: ArrayLike, beta: Scalar, *, out: Array | None = None) -> Array:
    """From the Bartlett window. The growth of i0 is taken out, so that no beta overflows."""
    return om__kaiser_window_call(triangle, beta, out)


@om_calling(om__checked_envelope_call)
def _checked_envelope(envelope: ArrayLike, *, out: Array | None = None) -> Array:
    """A copy of the overlapping windows' summed squares, none of which may be too small to divide by."""
    return om__checked_envelope_call(envelope, out)


@om_calling(om__small_solve_call)
def _small_solve(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """_small_solve(Tensor input, Tensor other) -> Tensor"""
    return om__small_solve_call(input, other, out)


@om_calling(om__small_solve_ex_call)
def _small_solve_ex(
    input: ArrayLike, other: ArrayLike, *, out: Sequence[Array] | None = None
) -> om__small_solve_ex_result:
    """_small_solve_ex(Tensor input, Tensor other) -> (Tensor result, Tensor info)"""
    return om__small_solve_ex_call(input, other, out)


@om_calling(om__small_solve_vector_call)
def _small_solve_vector(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """_small_solve_vector(Tensor input, Tensor other) -> Tensor"""
    return om__small_solve_vector_call(input, other, out)


@om_calling(om__small_solve_vector_ex_call)
def _small_solve_vector_ex(
    input: ArrayLike, other: ArrayLike, *, out: Sequence[Array] | None = None
) -> om__small_solve_vector_ex_result:
    """_small_solve_vector_ex(Tensor input, Tensor other) -> (Tensor result, Tensor info)"""
    return om__small_solve_vector_ex_call(input, other, out)


@om_calling(om__small_inv_call)
def _small_inv(input: ArrayLike, *, out: Array | None = None) -> Array:
    """_small_inv(Tensor input) -> Tensor"""
    return om__small_inv_call(input, out)


@om_calling(om__small_inv_ex_call)
def _small_inv_ex(
    input: ArrayLike, *, out: Sequence[Array] | None = None
) -> om__small_inv_ex_result:
    """_small_inv_ex(Tensor input) -> (Tensor inverse, Tensor info)"""
    return om__small_inv_ex_call(input, out)


@om_calling(om__small_det_call)
def _small_det(input: ArrayLike, *, out: Array | None = None) -> Array:
    """_small_det(Tensor input) -> Tensor"""
    return om__small_det_call(input, out)


@om_calling(om__small_slogdet_call)
def _small_slogdet(
    input: ArrayLike, *, out: Sequence[Array] | None = None
) -> om__small_slogdet_result:
    """_small_slogdet(Tensor input) -> (Tensor sign, Tensor logabsdet)"""
    return om__small_slogdet_call(input, out)


@om_calling(om__small_cholesky_call)
def _small_cholesky(input: ArrayLike, upper: bool, *, out: Array | None = None) -> Array:
    """_small_cholesky(Tensor input, bool upper) -> Tensor"""
    return om__small_cholesky_call(input, upper, out)


@om_calling(om__small_cholesky_ex_call)
def _small_cholesky_ex(
    input: ArrayLike, upper: bool, *, out: Sequence[Array] | None = None
) -> om__small_cholesky_ex_result:
    """_small_cholesky_ex(Tensor input, bool upper) -> (Tensor L, Tensor info)"""
    return om__small_cholesky_ex_call(input, upper, out)


@om_calling(om__small_qr_call)
def _small_qr(
    input: ArrayLike, complete: bool, *, out: Sequence[Array] | None = None
) -> om__small_qr_result:
    """_small_qr(Tensor input, bool complete) -> (Tensor Q, Tensor R)"""
    return om__small_qr_call(input, complete, out)


@om_calling(om__small_qr_r_call)
def _small_qr_r(input: ArrayLike, *, out: Array | None = None) -> Array:
    """_small_qr_r(Tensor input) -> Tensor"""
    return om__small_qr_r_call(input, out)


@om_calling(om__small_eigh_call)
def _small_eigh(
    input: ArrayLike, upper: bool, *, out: Sequence[Array] | None = None
) -> om__small_eigh_result:
    """_small_eigh(Tensor input, bool upper) -> (Tensor eigenvalues, Tensor eigenvectors)"""
    return om__small_eigh_call(input, upper, out)


@om_calling(om__small_eigvalsh_call)
def _small_eigvalsh(input: ArrayLike, upper: bool, *, out: Array | None = None) -> Array:
    """_small_eigvalsh(Tensor input, bool upper) -> Tensor"""
    return om__small_eigvalsh_call(input, upper, out)


@om_calling(om__small_svd_call)
def _small_svd(
    input: ArrayLike, full_matrices: bool, *, out: Sequence[Array] | None = None
) -> om__small_svd_result:
    """_small_svd(Tensor input, bool full_matrices) -> (Tensor U, Tensor S, Tensor Vh)"""
    return om__small_svd_call(input, full_matrices, out)


@om_calling(om__small_svdvals_call)
def _small_svdvals(input: ArrayLike, *, out: Array | None = None) -> Array:
    """_small_svdvals(Tensor input) -> Tensor"""
    return om__small_svdvals_call(input, out)


@om_calling(om__lu_call)
def _lu(
    matrix: ArrayLike, pivot: bool, check: bool, *, out: Sequence[Array] | None = None
) -> om__lu_result:
    """As `linalg.lu_factor_ex`. A matrix that is not finite has factors that are all NaN."""
    return om__lu_call(matrix, pivot, check, out)


@om_calling(om__substitute_call)
def _substitute(
    triangle: ArrayLike, sides: ArrayLike, pivots: ArrayLike | None, upper: bool, unit: bool,
    check: bool, *, out: Array | None = None
) -> Array:
    """The X for which triangle @ X is `sides`, once the pivots have exchanged its rows."""
    return om__substitute_call(triangle, sides, pivots, upper, unit, check, out)


@om_calling(om__cholesky_upper_call)
def _cholesky_upper(
    matrix: ArrayLike, check: bool, *, out: Sequence[Array] | None = None
) -> om__cholesky_upper_result:
    """_cholesky_upper(Tensor matrix, bool check) -> (Tensor U, Tensor info)"""
    return om__cholesky_upper_call(matrix, check, out)


@om_calling(om__householder_call)
def _householder(
    columns: ArrayLike, complete: bool, has_basis: bool, *, out: Sequence[Array] | None = None
) -> om__householder_result:
    """The QR factorisation of the transpose of `columns`. The basis is the transpose of Q."""
    return om__householder_call(columns, complete, has_basis, out)


@om_calling(om__matrix_exp_call)
def _matrix_exp(matrix: ArrayLike, *, out: Array | None = None) -> Array:
    """_matrix_exp(Tensor matrix) -> Tensor"""
    return om__matrix_exp_call(matrix, out)


@om_calling(om__row_order_call)
def _row_order(pivots: ArrayLike, rows: Int, inverts: bool, *, out: Array | None = None) -> Array:
    """Which row the pivots' exchanges leave at each position, or the position of each row."""
    return om__row_order_call(pivots, rows, inverts, out)


@om_calling(om__rounding_gap_call)
def _rounding_gap(values: ArrayLike, *, out: Array | None = None) -> Array:
    """The largest gap that rounding may open between equal values, as a constant."""
    return om__rounding_gap_call(values, out)


@om_calling(om__same_block_call)
def _same_block(values: ArrayLike, *, out: Array | None = None) -> Array:
    """_same_block(Tensor values) -> Tensor"""
    return om__same_block_call(values, out)


@om_calling(om__slope_unknown_call)
def _slope_unknown(
    gradient: ArrayLike, matrix: ArrayLike, is_unknown: ArrayLike, *, out: Array | None = None
) -> Array:
    """`gradient` itself. Where its derivative by `matrix` needs more of the loss than a cotangent
    tells, that is NaN rather than a wrong number.
    """
    return om__slope_unknown_call(gradient, matrix, is_unknown, out)


@om_calling(om__spectral_block_call)
def _spectral_block(
    matrix: ArrayLike, left: ArrayLike, values: ArrayLike, right: ArrayLike, *,
    out: Array | None = None
) -> Array:
    """S, as the blocks of left^H @ matrix @ right^H."""
    return om__spectral_block_call(matrix, left, values, right, out)


@om_calling(om__solve_blocks_call)
def _solve_blocks(
    block: ArrayLike, given: ArrayLike, before: Int, *, out: Array | None = None
) -> Array:
    """The X for which before * S X + X S is given. It is 0 where the equation leaves it free."""
    return om__solve_blocks_call(block, given, before, out)


@om_calling(om__values_backward_call)
def _values_backward(
    matrix: ArrayLike, left: ArrayLike, values: ArrayLike, right: ArrayLike, cotangent: ArrayLike,
    is_svd: bool, *, out: Array | None = None
) -> Array:
    """_values_backward(Tensor matrix, Tensor left, Tensor values, Tensor right, Tensor cotangent, bool is_svd) -> Tensor"""
    return om__values_backward_call(matrix, left, values, right, cotangent, is_svd, out)


@om_calling(om__singular_values_backward_call)
def _singular_values_backward(
    matrix: ArrayLike, cotangent: ArrayLike, *, out: Array | None = None
) -> Array:
    """_singular_values_backward(Tensor matrix, Tensor cotangent) -> Tensor"""
    return om__singular_values_backward_call(matrix, cotangent, out)


@om_calling(om__vectors_backward_call)
def _vectors_backward(
    matrix: ArrayLike, basis: ArrayLike, values: ArrayLike, right: ArrayLike, cotangent: ArrayLike,
    is_svd: bool, *, out: Array | None = None
) -> Array:
    """From the cotangent of U, which may have columns beyond those that have a value."""
    return om__vectors_backward_call(matrix, basis, values, right, cotangent, is_svd, out)


@om_calling(om__eig_backward_call)
def _eig_backward(
    matrix: ArrayLike, values: ArrayLike, vectors: ArrayLike, of_values: ArrayLike,
    of_vectors: ArrayLike | None, *, out: Array | None = None
) -> Array:
    """_eig_backward(Tensor matrix, Tensor values, Tensor vectors, Tensor of_values, Tensor? of_vectors) -> Tensor"""
    return om__eig_backward_call(matrix, values, vectors, of_values, of_vectors, out)


@om_calling(om__matched_to_call)
def _matched_to(
    values: ArrayLike, others: ArrayLike, cotangent: ArrayLike, *, out: Array | None = None
) -> Array:
    """The cotangent of `others`, for the same eigenvalues in the order of `values`. LAPACK may find
    them in another order when it is asked for the vectors too. Those of one block share theirs.
    """
    return om__matched_to_call(values, others, cotangent, out)


@om_calling(om__adjoint_call)
def _adjoint(matrix: ArrayLike) -> Array:
    """The conjugate transpose."""
    return om__adjoint_call(matrix)


@om_calling(om__solve_call)
def _solve(A: ArrayLike, B: ArrayLike, is_vector: bool, *, out: Array | None = None) -> Array:
    """_solve(Tensor A, Tensor B, bool is_vector) -> Tensor"""
    return om__solve_call(A, B, is_vector, out)


@om_calling(om__solve_ex_call)
def _solve_ex(
    A: ArrayLike, B: ArrayLike, is_vector: bool, check: bool, *, out: Sequence[Array] | None = None
) -> om__solve_ex_result:
    """_solve_ex(Tensor A, Tensor B, bool is_vector, bool check) -> (Tensor result, Tensor info)"""
    return om__solve_ex_call(A, B, is_vector, check, out)


@om_calling(om__solve_by_lu_call)
def _solve_by_lu(
    A: ArrayLike, B: ArrayLike, squeezes: bool, check: bool, *, out: Sequence[Array] | None = None
) -> om__solve_by_lu_result:
    """_solve_by_lu(Tensor A, Tensor B, bool squeezes, bool check) -> (Tensor result, Tensor info)"""
    return om__solve_by_lu_call(A, B, squeezes, check, out)


@om_calling(om__solve_backward_call)
def _solve_backward(
    A: ArrayLike, solution: ArrayLike, cotangent: ArrayLike, is_vector: bool, *,
    out: Sequence[Array] | None = None
) -> om__solve_backward_result:
    """_solve_backward(Tensor A, Tensor solution, Tensor cotangent, bool is_vector) -> (Tensor of_matrix, Tensor of_sides)"""
    return om__solve_backward_call(A, solution, cotangent, is_vector, out)


@om_calling(om__solve_right_triangular_call)
def _solve_right_triangular(
    triangle: ArrayLike, sides: ArrayLike, upper: bool, *, out: Array | None = None
) -> Array:
    """sides @ inv(triangle), for gradients."""
    return om__solve_right_triangular_call(triangle, sides, upper, out)


@om_calling(om__permute_rows_call)
def _permute_rows(
    matrix: ArrayLike, pivots: ArrayLike, inverts: bool, *, out: Array | None = None
) -> Array:
    """Exchanges rows as the pivots say, or undoes that."""
    return om__permute_rows_call(matrix, pivots, inverts, out)


@om_calling(om__signed_pivots_call)
def _signed_pivots(A: ArrayLike, *, out: Array | None = None) -> Array:
    """The diagonal of U, negated where rows were exchanged, so that its product is the determinant."""
    return om__signed_pivots_call(A, out)


@om_calling(om__adjugate_call)
def _adjugate(matrix: ArrayLike, directions: Arrays, *, out: Array | None = None) -> Array:
    """The adjugate, differentiated once along each of the directions."""
    return om__adjugate_call(matrix, directions, out)


@om_calling(om__adjugate_derivative_call)
def _adjugate_derivative(
    matrix: ArrayLike, directions: Arrays, *, out: Array | None = None
) -> Array:
    """_adjugate_derivative(Tensor matrix, Tensor[] directions) -> Tensor"""
    return om__adjugate_derivative_call(matrix, directions, out)


@om_calling(om__adjugate_from_inverse_call)
def _adjugate_from_inverse(
    matrix: ArrayLike, det: ArrayLike, inverse: ArrayLike, *, out: Array | None = None
) -> Array:
    """_adjugate_from_inverse(Tensor matrix, Tensor det, Tensor inverse) -> Tensor"""
    return om__adjugate_from_inverse_call(matrix, det, inverse, out)


@om_calling(om__cholesky_backward_call)
def _cholesky_backward(
    factor: ArrayLike, cotangent: ArrayLike, upper: bool, *, out: Array | None = None
) -> Array:
    """_cholesky_backward(Tensor factor, Tensor cotangent, bool upper) -> Tensor"""
    return om__cholesky_backward_call(factor, cotangent, upper, out)


@om_calling(om__solve_cholesky_call)
def _solve_cholesky(
    factor: ArrayLike, sides: ArrayLike, upper: bool, *, out: Array | None = None
) -> Array:
    """_solve_cholesky(Tensor factor, Tensor sides, bool upper) -> Tensor"""
    return om__solve_cholesky_call(factor, sides, upper, out)


@om_calling(om__qr_call)
def _qr(matrix: ArrayLike, complete: bool, *, out: Sequence[Array] | None = None) -> om__qr_result:
    """_qr(Tensor matrix, bool complete) -> (Tensor Q, Tensor R)"""
    return om__qr_call(matrix, complete, out)


@om_calling(om__qr_backward_call)
def _qr_backward(
    matrix: ArrayLike, Q: ArrayLike, R: ArrayLike, of_Q: ArrayLike, of_R: ArrayLike, *,
    out: Array | None = None
) -> Array:
    """Of the reduced factorisation. A wide matrix is a square one, and columns that only R depends on."""
    return om__qr_backward_call(matrix, Q, R, of_Q, of_R, out)


@om_calling(om__completed_basis_backward_call)
def _completed_basis_backward(
    basis: ArrayLike, cotangent: ArrayLike, *, out: Array | None = None
) -> Array:
    """From the gradient of a complete Q to that of its first columns. If those are I + D, then the
    reflections that make them multiply to I + D inv(D[:k]^H) D^H.
    """
    return om__completed_basis_backward_call(basis, cotangent, out)


@om_calling(om__lapack_eigh_call)
def _lapack_eigh(
    matrix: ArrayLike, upper: bool, *, out: Sequence[Array] | None = None
) -> om__lapack_eigh_result:
    """_lapack_eigh(Tensor matrix, bool upper) -> (Tensor eigenvalues, Tensor eigenvectors)"""
    return om__lapack_eigh_call(matrix, upper, out)


@om_calling(om__eigh_call)
def _eigh(
    input: ArrayLike, upper: bool, small: bool, *, out: Sequence[Array] | None = None
) -> om__eigh_result:
    """By the kernel for small matrices, or else by LAPACK, whose vectors may have other signs."""
    return om__eigh_call(input, upper, small, out)


@om_calling(om__eigvalsh_call)
def _eigvalsh(matrix: ArrayLike, upper: bool, *, out: Array | None = None) -> Array:
    """_eigvalsh(Tensor matrix, bool upper) -> Tensor"""
    return om__eigvalsh_call(matrix, upper, out)


@om_calling(om__lapack_svd_call)
def _lapack_svd(
    matrix: ArrayLike, full_matrices: bool, *, out: Sequence[Array] | None = None
) -> om__lapack_svd_result:
    """_lapack_svd(Tensor matrix, bool full_matrices) -> (Tensor U, Tensor S, Tensor Vh)"""
    return om__lapack_svd_call(matrix, full_matrices, out)


@om_calling(om__svd_call)
def _svd(
    A: ArrayLike, full_matrices: bool, small: bool, *, out: Sequence[Array] | None = None
) -> om__svd_result:
    """By the kernel for small matrices, or else by LAPACK, whose vectors may have other signs."""
    return om__svd_call(A, full_matrices, small, out)


@om_calling(om__svdvals_call)
def _svdvals(matrix: ArrayLike, *, out: Array | None = None) -> Array:
    """_svdvals(Tensor matrix) -> Tensor"""
    return om__svdvals_call(matrix, out)


@om_calling(om__cutoff_call)
def _cutoff(
    largest: ArrayLike, atol: ArrayLike | None, rtol: ArrayLike | None, usual: Scalar, *,
    out: Array | None = None
) -> Array:
    """The singular value at or below which one counts as 0. It stays finite if the largest has overflowed."""
    return om__cutoff_call(largest, atol, rtol, usual, out)


@om_calling(om__count_above_call)
def _count_above(values: ArrayLike, cutoff: ArrayLike, *, out: Array | None = None) -> Array:
    """_count_above(Tensor values, Tensor cutoff) -> Tensor"""
    return om__count_above_call(values, cutoff, out)


@om_calling(om__reciprocal_above_call)
def _reciprocal_above(values: ArrayLike, cutoff: ArrayLike, *, out: Array | None = None) -> Array:
    """_reciprocal_above(Tensor values, Tensor cutoff) -> Tensor"""
    return om__reciprocal_above_call(values, cutoff, out)


@om_calling(om__least_squares_call)
def _least_squares(
    matrix: ArrayLike, sides: ArrayLike, rtol: Scalar, *, out: Sequence[Array] | None = None
) -> om__least_squares_result:
    """The shortest of the solutions with the least residual. A tall matrix is first made square by QR."""
    return om__least_squares_call(matrix, sides, rtol, out)


@om_calling(om__matrix_power_call)
def _matrix_power(matrix: ArrayLike, power: Int, *, out: Array | None = None) -> Array:
    """_matrix_power(Tensor matrix, int power) -> Tensor"""
    return om__matrix_power_call(matrix, power, out)


@om_calling(om__bordered_call)
def _bordered(matrix: ArrayLike, corner: ArrayLike, *, out: Array | None = None) -> Array:
    """[[A^H, G], [0, A^H]]. A power series of it has the gradient for the cotangent G in G's place."""
    return om__bordered_call(matrix, corner, out)


@om_calling(om__matrix_scale_call)
def _matrix_scale(matrix: ArrayLike, *, out: Array | None = None) -> Array:
    """Each matrix's largest magnitude, or 1 if that is 0, as a constant."""
    return om__matrix_scale_call(matrix, out)


@om_calling(om__addr_call)
def _addr(
    input: ArrayLike, column: ArrayLike, row: ArrayLike, beta: Scalar, alpha: Scalar, *,
    out: Array | None = None
) -> Array:
    """_addr(Tensor input, Tensor column, Tensor row, Scalar beta, Scalar alpha) -> Tensor"""
    return om__addr_call(input, column, row, beta, alpha, out)


@om_calling(om__max_unpool_call)
def _max_unpool(
    input: ArrayLike, indices: ArrayLike, sizes: Ints, *, out: Array | None = None
) -> Array:
    """Zeros of these sizes on the last axes, with each element put at its row-major position."""
    return om__max_unpool_call(input, indices, sizes, out)


@om_calling(om__fold_call)
def _fold(input: ArrayLike, sizes: Ints, window: Ints, *, out: Array | None = None) -> Array:
    """One channel of `fold`, from a row of places for each tap of the window."""
    return om__fold_call(input, sizes, window, out)


@om_calling(om__square_to_double_call)
def _square_to_double(input: ArrayLike, *, out: Array | None = None) -> Array:
    """_square_to_double(Tensor input) -> Tensor"""
    return om__square_to_double_call(input, out)


@om_calling(om__local_response_call)
def _local_response(
    input: ArrayLike, mean_square: ArrayLike, alpha: Scalar, beta: Scalar, k: Scalar, *,
    out: Array | None = None
) -> Array:
    """input / (k + alpha * mean_square) ** beta."""
    return om__local_response_call(input, mean_square, alpha, beta, k, out)


@om_calling(om__total_loss_call)
def _total_loss(
    terms: ArrayLike, divisor: Int, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """The sum over a divisor, as dtype."""
    return om__total_loss_call(terms, divisor, dtype, out)


@om_calling(om__margin_ranking_call)
def _margin_ranking(
    input1: ArrayLike, input2: ArrayLike, target: ArrayLike, margin: Scalar, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """_margin_ranking(Tensor input1, Tensor input2, Tensor target, float margin, ScalarType dtype) -> Tensor"""
    return om__margin_ranking_call(input1, input2, target, margin, dtype, out)


@om_calling(om__hinge_embedding_call)
def _hinge_embedding(
    input: ArrayLike, target: ArrayLike, margin: Scalar, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """_hinge_embedding(Tensor input, Tensor target, float margin, ScalarType dtype) -> Tensor"""
    return om__hinge_embedding_call(input, target, margin, dtype, out)


@om_calling(om__soft_margin_call)
def _soft_margin(
    input: ArrayLike, target: ArrayLike, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """_soft_margin(Tensor input, Tensor target, ScalarType dtype) -> Tensor"""
    return om__soft_margin_call(input, target, dtype, out)


@om_calling(om__multilabel_soft_margin_call)
def _multilabel_soft_margin(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, dim: Int, *,
    out: Array | None = None
) -> Array:
    """The mean along dim of the terms of `binary_cross_entropy_with_logits`."""
    return om__multilabel_soft_margin_call(input, target, weight, dim, out)


@om_calling(om__double_distance_call)
def _double_distance(
    x1: ArrayLike, x2: ArrayLike, eps: Scalar, dim: Int, *, out: Array | None = None
) -> Array:
    """`_pairwise_distance` as float64, so that two of them can be subtracted even if neither fits T."""
    return om__double_distance_call(x1, x2, eps, dim, out)


@om_calling(om__smoothed_cosine_call)
def _smoothed_cosine(
    x1: ArrayLike, x2: ArrayLike, dim: Int, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """The cosine along dim, with 1e-12 added to each squared norm."""
    return om__smoothed_cosine_call(x1, x2, dim, dtype, out)


@om_calling(om__cosine_embedding_call)
def _cosine_embedding(
    cosine: ArrayLike, target: ArrayLike, margin: Scalar, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """_cosine_embedding(Tensor cosine, Tensor target, float margin, ScalarType dtype) -> Tensor"""
    return om__cosine_embedding_call(cosine, target, margin, dtype, out)


@om_calling(om__poisson_nll_call)
def _poisson_nll(
    input: ArrayLike, target: ArrayLike, log_input: bool, eps: Scalar, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """_poisson_nll(Tensor input, Tensor target, bool log_input, float eps, ScalarType dtype) -> Tensor"""
    return om__poisson_nll_call(input, target, log_input, eps, dtype, out)


@om_calling(om__add_stirling_call)
def _add_stirling(
    terms: ArrayLike, target: ArrayLike, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """Adds Stirling's approximation of log(target!), where the target is above 1."""
    return om__add_stirling_call(terms, target, dtype, out)


@om_calling(om__clamp_variance_call)
def _clamp_variance(
    var: ArrayLike, eps: Scalar, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """Refuses a negative variance, and raises a small one to eps. The gradient passes unchanged."""
    return om__clamp_variance_call(var, eps, dtype, out)


@om_calling(om__gaussian_nll_call)
def _gaussian_nll(
    input: ArrayLike, target: ArrayLike, var: ArrayLike, constant: Scalar, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """_gaussian_nll(Tensor input, Tensor target, Tensor var, float constant, ScalarType dtype) -> Tensor"""
    return om__gaussian_nll_call(input, target, var, constant, dtype, out)


@om_calling(om__multi_margin_call)
def _multi_margin(
    input: ArrayLike, target: ArrayLike, margin: Scalar, is_squared: bool, *,
    out: Array | None = None
) -> Array:
    """The loss of each row of `multi_margin_loss`, in float32 or more."""
    return om__multi_margin_call(input, target, margin, is_squared, out)


@om_calling(om__hinge_slopes_call)
def _hinge_slopes(
    input: ArrayLike, own: ArrayLike, cotangent: ArrayLike, margin: Scalar, is_squared: bool, *,
    out: Array | None = None
) -> Array:
    """The gradient for each score of how far it comes within a margin of `own`, or of the square of that."""
    return om__hinge_slopes_call(input, own, cotangent, margin, is_squared, out)


@om_calling(om__multilabel_margin_call)
def _multilabel_margin(input: ArrayLike, target: ArrayLike, *, out: Array | None = None) -> Array:
    """The loss of each row of `multilabel_margin_loss`."""
    return om__multilabel_margin_call(input, target, out)


@om_calling(om__multilabel_margin_slopes_call)
def _multilabel_margin_slopes(
    input: ArrayLike, target: ArrayLike, *, out: Array | None = None
) -> Array:
    """For each score, how many labels' margins it is within; for a label's, minus how many scores are within its."""
    return om__multilabel_margin_slopes_call(input, target, out)


@om_calling(om__integers_call)
def _integers(values: Ints, *, out: Array | None = None) -> Array:
    """A list as an array."""
    return om__integers_call(values, out)


@om_calling(om__ctc_starts_call)
def _ctc_starts(lengths: ArrayLike, labels: Int, *, out: Array | None = None) -> Array:
    """Where each target starts, when they are laid end to end and have this many labels in all."""
    return om__ctc_starts_call(lengths, labels, out)


@om_calling(om__ctc_loss_call)
def _ctc_loss(
    log_probs: ArrayLike, targets: ArrayLike, start: ArrayLike, frames: ArrayLike,
    length: ArrayLike, blank: Int, zero_infinity: bool, per_label: bool, *, out: Array | None = None
) -> Array:
    """The loss of each sequence's first `frames`, for `length` labels from `start`. With per_label it is divided by that length."""
    return om__ctc_loss_call(
        log_probs, targets, start, frames, length, blank, zero_infinity, per_label, out
    )


@om_calling(om__ctc_loss_backward_call)
def _ctc_loss_backward(
    cotangent: ArrayLike, log_probs: ArrayLike, targets: ArrayLike, start: ArrayLike,
    frames: ArrayLike, length: ArrayLike, blank: Int, zero_infinity: bool, per_label: bool, *,
    out: Array | None = None
) -> Array:
    """The gradient of `_ctc_loss`."""
    return om__ctc_loss_backward_call(
        cotangent, log_probs, targets, start, frames, length, blank, zero_infinity, per_label, out
    )


@om_calling(om__ctc_loss_double_backward_call)
def _ctc_loss_double_backward(
    direction: ArrayLike, cotangent: ArrayLike, log_probs: ArrayLike, targets: ArrayLike,
    start: ArrayLike, frames: ArrayLike, length: ArrayLike, blank: Int, zero_infinity: bool,
    per_label: bool, *, out: Array | None = None
) -> Array:
    """The derivative of `_ctc_loss_backward` along a direction."""
    return om__ctc_loss_double_backward_call(
        direction, cotangent, log_probs, targets, start, frames, length, blank, zero_infinity,
        per_label, out
    )


@om_calling(om__lstm_state_call)
def _lstm_state(
    input_gate: ArrayLike, forget_gate: ArrayLike, candidate: ArrayLike, cell: ArrayLike, *,
    out: Array | None = None
) -> Array:
    """The next cell state of an LSTM."""
    return om__lstm_state_call(input_gate, forget_gate, candidate, cell, out)


@om_calling(om__lstm_output_call)
def _lstm_output(output_gate: ArrayLike, cell: ArrayLike, *, out: Array | None = None) -> Array:
    """The hidden state of an LSTM, from its new cell state."""
    return om__lstm_output_call(output_gate, cell, out)


@om_calling(om__gru_candidate_call)
def _gru_candidate(
    reset_gate: ArrayLike, from_input: ArrayLike, from_hidden: ArrayLike, *,
    out: Array | None = None
) -> Array:
    """The state that a GRU moves towards."""
    return om__gru_candidate_call(reset_gate, from_input, from_hidden, out)


@om_calling(om__gru_output_call)
def _gru_output(
    update_gate: ArrayLike, candidate: ArrayLike, hidden: ArrayLike, *, out: Array | None = None
) -> Array:
    """The next hidden state of a GRU."""
    return om__gru_output_call(update_gate, candidate, hidden, out)


@om_calling(om__recurrent_layer_call)
def _recurrent_layer(
    gates: Array, sizes: ArrayLike, weight: ArrayLike, bias: ArrayLike | None, hidden: ArrayLike,
    cell: ArrayLike | None, kind: Literal['tanh', 'relu', 'gru', 'lstm'], reverse: bool, *,
    out: Sequence[Array] | None = None
) -> om__recurrent_layer_result:
    """Every step of a recurrent layer. Step t takes the next sizes[t] rows of `gates`, which come as the
    inputs' share and are left activated. `bias` is a GRU's second. The gradient reads the last two results.
    """
    return om__recurrent_layer_call(gates, sizes, weight, bias, hidden, cell, kind, reverse, out)


@om_calling(om__recurrent_layer_backward_call)
def _recurrent_layer_backward(
    by_outputs: ArrayLike, by_last_hidden: ArrayLike, by_last_cell: ArrayLike | None,
    gates: ArrayLike, sizes: ArrayLike, weight: ArrayLike, before: ArrayLike, kept: ArrayLike,
    kind: Literal['tanh', 'relu', 'gru', 'lstm'], reverse: bool, *,
    out: Sequence[Array] | None = None
) -> om__recurrent_layer_backward_result:
    """The gradients of `_recurrent_layer`'s gates and first state. For a GRU, `by_own` has those of the hidden
    state's share of the gates, which for the other cells are `by_gates`.
    """
    return om__recurrent_layer_backward_call(
        by_outputs, by_last_hidden, by_last_cell, gates, sizes, weight, before, kept, kind, reverse,
        out
    )


@om_calling(om__trapezoid_areas_call)
def _trapezoid_areas(
    left: ArrayLike, right: ArrayLike, width: ArrayLike, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """_trapezoid_areas(Tensor left, Tensor right, Tensor width, ScalarType dtype) -> Tensor"""
    return om__trapezoid_areas_call(left, right, width, dtype, out)


@om_calling(om__trapezoid_sum_call)
def _trapezoid_sum(
    left: ArrayLike, right: ArrayLike, width: ArrayLike, dim: Int, dtype: DTypeLike, *,
    out: Array | None = None
) -> Array:
    """_trapezoid_sum(Tensor left, Tensor right, Tensor width, Dim dim, ScalarType dtype) -> Tensor"""
    return om__trapezoid_sum_call(left, right, width, dim, dtype, out)


@om_calling(om__even_slopes_call)
def _even_slopes(
    input: ArrayLike, spacing: ArrayLike, dim: Int, edge_order: Int, transposed: bool, *,
    out: Array | None = None
) -> Array:
    """The `gradient` along dim of evenly spaced samples, or the transpose of that map."""
    return om__even_slopes_call(input, spacing, dim, edge_order, transposed, out)


@om_calling(om__parabola_slopes_call)
def _parabola_slopes(
    input: ArrayLike, gaps: ArrayLike, dim: Int, at: Literal['first', 'middle', 'last'], *,
    out: Array | None = None
) -> Array:
    """The slope of the parabola through each three neighbours along dim, which those gaps part, at one of the three."""
    return om__parabola_slopes_call(input, gaps, dim, at, out)


@om_calling(om__uneven_slopes_call)
def _uneven_slopes(
    input: ArrayLike, points: ArrayLike, dim: Int, edge_order: Int, *, out: Array | None = None
) -> Array:
    """The `gradient` along dim of samples at these points."""
    return om__uneven_slopes_call(input, points, dim, edge_order, out)


@om_calling(om__observation_weights_call)
def _observation_weights(
    frequencies: ArrayLike, reliabilities: ArrayLike, *, out: Array | None = None
) -> Array:
    """The product of the two kinds of weight, which it checks."""
    return om__observation_weights_call(frequencies, reliabilities, out)


@om_calling(om__centred_call)
def _centred(
    rows: ArrayLike, shares: ArrayLike | None, dtype: DTypeLike, *, out: Array | None = None
) -> Array:
    """Each row less its mean, in which the columns may have these shares."""
    return om__centred_call(rows, shares, dtype, out)


@om_calling(om__covariance_call)
def _covariance(
    input: ArrayLike, correction: Int, fweights: ArrayLike | None, aweights: ArrayLike | None, *,
    out: Array | None = None
) -> Array:
    """The matrix of `cov`, in at least float32."""
    return om__covariance_call(input, correction, fweights, aweights, out)


@om_calling(om__sort_columns_call)
def _sort_columns(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The `msort` of enough columns to be worth a vector."""
    return om__sort_columns_call(input, out)


@om_calling(om__renorm_factor_call)
def _renorm_factor(length: ArrayLike, maxnorm: Scalar, *, out: Array | None = None) -> Array:
    """_renorm_factor(Tensor length, float maxnorm) -> Tensor"""
    return om__renorm_factor_call(length, maxnorm, out)


@om_calling(om__histogramdd_call)
def _histogramdd(
    input: ArrayLike, bins: Ints, bounds: Arrays, given: Literal['data', 'range', 'edges'],
    weight: ArrayLike | None, density: bool, *, out: Sequence[Array] | None = None
) -> om__histogramdd_result:
    """A histogram of points, and its axes' edges one after the other. `bounds` is unread for the range of the data."""
    return om__histogramdd_call(input, bins, bounds, given, weight, density, out)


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
def rand(
    *size: Int | Ints, dtype: DTypeLike | None = None, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Random numbers, uniform from 0 up to but without 1. The dtype is float32 unless it is given."""
    om_call = om_drawing_from(generator, om_rand_call, 'rand')
    return om_call(om_gathered(size), dtype, out)


@om_calling(om_randn_call)
def randn(
    *size: Int | Ints, dtype: DTypeLike | None = None, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Random numbers from the standard normal distribution. The dtype is float32 unless it is given."""
    om_call = om_drawing_from(generator, om_randn_call, 'randn')
    return om_call(om_gathered(size), dtype, out)


@om_calling(om_randint__below_call)
def randint__below(
    high: Int, size: Ints, *, dtype: DTypeLike | None = None, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Random integers from 0 up to but without high. The dtype is int64 unless it is given."""
    om_call = om_drawing_from(generator, om_randint__below_call, 'randint')
    return om_call(high, size, dtype, out)


@om_calling(om_randint__between_call)
def randint__between(
    low: Int, high: Int, size: Ints, *, dtype: DTypeLike | None = None, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """The same, from low."""
    om_call = om_drawing_from(generator, om_randint__between_call, 'randint')
    return om_call(low, high, size, dtype, out)


@om_calling(om_rand_like_call)
def rand_like(
    input: ArrayLike, *, dtype: DTypeLike | None = None, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """`rand` in the input's shape, and by default its dtype."""
    om_call = om_drawing_from(generator, om_rand_like_call, 'rand_like')
    return om_call(input, dtype, out)


@om_calling(om_randn_like_call)
def randn_like(
    input: ArrayLike, *, dtype: DTypeLike | None = None, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """`randn` in the input's shape, and by default its dtype."""
    om_call = om_drawing_from(generator, om_randn_like_call, 'randn_like')
    return om_call(input, dtype, out)


@om_calling(om_randint_like__below_call)
def randint_like__below(
    input: ArrayLike, high: Int, *, dtype: DTypeLike | None = None, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Random integers from 0 up to but without high, in the input's shape, and by default its dtype."""
    om_call = om_drawing_from(generator, om_randint_like__below_call, 'randint_like')
    return om_call(input, high, dtype, out)


@om_calling(om_randint_like__between_call)
def randint_like__between(
    input: ArrayLike, low: Int, high: Int, *, dtype: DTypeLike | None = None,
    out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """The same, from low."""
    om_call = om_drawing_from(generator, om_randint_like__between_call, 'randint_like')
    return om_call(input, low, high, dtype, out)


@om_calling(om_randperm_call)
def randperm(
    n: Int, *, dtype: DTypeLike | None = None, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """The integers below n in a random order. The dtype is int64 unless it is given."""
    om_call = om_drawing_from(generator, om_randperm_call, 'randperm')
    return om_call(n, dtype, out)


@om_calling(om_uniform_call)
def uniform(
    self: ArrayLike, from_: Scalar = 0.0, to: Scalar = 1.0, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Random numbers in the tensor's shape and dtype, uniform from `from_` up to but without `to`."""
    om_call = om_drawing_from(generator, om_uniform_call, 'uniform')
    return om_call(self, from_, to, out)


@om_calling(om_cauchy_call)
def cauchy(
    self: ArrayLike, median: Scalar = 0.0, sigma: Scalar = 1.0, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Finite random numbers from a Cauchy distribution, in the tensor's shape and dtype."""
    om_call = om_drawing_from(generator, om_cauchy_call, 'cauchy')
    return om_call(self, median, sigma, out)


@om_calling(om_exponential_call)
def exponential(
    self: ArrayLike, lambd: Scalar = 1.0, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Positive, finite random numbers from the exponential distribution of rate lambd, in the tensor's shape and dtype."""
    om_call = om_drawing_from(generator, om_exponential_call, 'exponential')
    return om_call(self, lambd, out)


@om_calling(om_geometric_call)
def geometric(
    self: ArrayLike, p: Scalar, *, out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """How many trials it takes for one to succeed, if each does with probability p, in the tensor's
    shape and dtype. A count that is too large for the dtype gives its highest value.
    """
    om_call = om_drawing_from(generator, om_geometric_call, 'geometric')
    return om_call(self, p, out)


@om_calling(om_log_normal_call)
def log_normal(
    self: ArrayLike, mean: Scalar = 1.0, std: Scalar = 2.0, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Positive, finite random numbers whose logarithms are normal with this mean and std, in the tensor's shape and dtype."""
    om_call = om_drawing_from(generator, om_log_normal_call, 'log_normal')
    return om_call(self, mean, std, out)


@om_calling(om_normal__tensors_call)
def normal__tensors(
    mean: ArrayLike, std: ArrayLike | None = None, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """A normal random number for each mean and std, which broadcast. std is 1 by default. Their
    gradients are 0: write `mean + std * randn_like(mean)` to differentiate a sample.
    """
    om_call = om_drawing_from(generator, om_normal__tensors_call, 'normal')
    return om_call(mean, std, out)


@om_calling(om_normal__sized_call)
def normal__sized(
    mean: Scalar, std: Scalar, size: Ints, *, dtype: DTypeLike | None = None,
    out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """An array of numbers from one normal distribution. The dtype is float32 unless it is given."""
    om_call = om_drawing_from(generator, om_normal__sized_call, 'normal')
    return om_call(mean, std, size, dtype, out)


@om_calling(om_bernoulli_call)
def bernoulli(
    input: ArrayLike, p: Scalar | None = None, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """For each element, 1 with that probability and otherwise 0. If p is given, it is the probability of them all."""
    om_call = om_drawing_from(generator, om_bernoulli_call, 'bernoulli')
    return om_call(input, p, out)


@om_calling(om_multinomial_call)
def multinomial(
    input: ArrayLike, num_samples: Int, replacement: bool = False, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """Classes drawn from each row of weights, which need not sum to 1. A class of weight 0 is never
    drawn, so a row with too few others is refused.
    """
    om_call = om_drawing_from(generator, om_multinomial_call, 'multinomial')
    return om_call(input, num_samples, replacement, out)


@om_calling(om_gumbel_softmax_call)
def gumbel_softmax(
    logits: ArrayLike, tau: Scalar = 1.0, hard: bool = False, eps: Scalar = 1e-10, dim: Int = -1, *,
    out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """The softmax along dim of (logits + Gumbel noise) / tau. With hard, the result is one-hot at the
    largest, and has the gradient of that softmax. eps has no effect, as in PyTorch.
    """
    om_call = om_drawing_from(generator, om_gumbel_softmax_call, 'gumbel_softmax')
    return om_call(logits, tau, hard, eps, dim, out)


@om_calling(om_rrelu_call, unless='inplace')
def rrelu(
    input: ArrayLike, lower: Scalar = 0.125, upper: Scalar = 0.3333333333333333,
    training: bool = False, inplace: bool = False, *, out: Array | None = None,
    generator: GeneratorLike | None = None
) -> Array:
    """`leaky_relu` with a slope between lower and upper: in training a random one for each element, and otherwise their mean."""
    om_call = om_drawing_from(generator, om_rrelu_call, 'rrelu')
    if inplace is not False:
        return om_in_place(om_call, inplace, input, lower, upper, training, inplace, out)
    return om_call(input, lower, upper, training, inplace, out)


@om_calling(om_dropout_call, unless='inplace')
def dropout(
    input: ArrayLike, p: Scalar = 0.5, training: bool = True, inplace: bool = False, *,
    out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """In training, zeroes each element with probability p and divides the others by 1 - p. Otherwise,
    or if p is 0, gives the input itself.
    """
    om_call = om_drawing_from(generator, om_dropout_call, 'dropout')
    if inplace is not False:
        return om_in_place(om_call, inplace, input, p, training, inplace, out)
    return om_call(input, p, training, inplace, out)


@om_calling(om_dropout2d_call, unless='inplace')
def dropout2d(
    input: ArrayLike, p: Scalar = 0.5, training: bool = True, inplace: bool = False, *,
    out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """`dropout` of whole channels, which lie along axis 1."""
    om_call = om_drawing_from(generator, om_dropout2d_call, 'dropout2d')
    if inplace is not False:
        return om_in_place(om_call, inplace, input, p, training, inplace, out)
    return om_call(input, p, training, inplace, out)


@om_calling(om_dropout3d_call, unless='inplace')
def dropout3d(
    input: ArrayLike, p: Scalar = 0.5, training: bool = True, inplace: bool = False, *,
    out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """`dropout` of whole channels, which lie along axis 1 of an input with 5 dims, and otherwise along axis 0."""
    om_call = om_drawing_from(generator, om_dropout3d_call, 'dropout3d')
    if inplace is not False:
        return om_in_place(om_call, inplace, input, p, training, inplace, out)
    return om_call(input, p, training, inplace, out)


@om_calling(om_alpha_dropout_call, unless='inplace')
def alpha_dropout(
    input: ArrayLike, p: Scalar = 0.5, training: bool = False, inplace: bool = False, *,
    out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """A dropout for `selu` networks, which keeps a mean of 0 and a variance of 1. A dropped element
    takes the value at which `selu` saturates, and all are then scaled and shifted.
    """
    om_call = om_drawing_from(generator, om_alpha_dropout_call, 'alpha_dropout')
    if inplace is not False:
        return om_in_place(om_call, inplace, input, p, training, inplace, out)
    return om_call(input, p, training, inplace, out)


@om_calling(om_feature_alpha_dropout_call, unless='inplace')
def feature_alpha_dropout(
    input: ArrayLike, p: Scalar = 0.5, training: bool = False, inplace: bool = False, *,
    out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """`alpha_dropout` of whole channels, which lie along axis 1."""
    om_call = om_drawing_from(generator, om_feature_alpha_dropout_call, 'feature_alpha_dropout')
    if inplace is not False:
        return om_in_place(om_call, inplace, input, p, training, inplace, out)
    return om_call(input, p, training, inplace, out)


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
    """input @ weight.T + bias, for a weight of shape (out_features, in_features) or (in_features,).
    A float32 input may meet a float16 or bfloat16 weight, and gives float32.
    """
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


@om_calling(om_quantize_weight_call)
def quantize_weight(
    weight: ArrayLike, group_size: Int | None = None, *, out: Sequence[Array] | None = None
) -> om_quantize_weight_result:
    """int8 values from -127 to 127, and a float32 scale for each group_size of them along the last axis,
    or for each row. Each weight is within half a scale of its value times the scale. A row's last
    group may be short, and a group of zeros has the scale 0. NaN and infinities are refused.
    """
    return om_quantize_weight_call(weight, group_size, out)


@om_calling(om_dequantize_weight_call)
def dequantize_weight(
    weight: ArrayLike, scales: ArrayLike, group_size: Int | None = None, *, out: Array | None = None
) -> Array:
    """Each int8 weight times the scale of its group, in the dtype of scales."""
    return om_dequantize_weight_call(weight, scales, group_size, out)


@om_calling(om_quantized_linear_call)
def quantized_linear(
    input: ArrayLike, weight: ArrayLike, scales: ArrayLike, bias: ArrayLike | None = None,
    group_size: Int | None = None, *, out: Array | None = None
) -> Array:
    """`linear` with the int8 weight and the scales that `quantize_weight` gives for the same group_size.
    The input is not quantised, and sums are in float32, or in float64 for a float64 input.
    """
    return om_quantized_linear_call(input, weight, scales, bias, group_size, out)


@om_calling(om_quantized_embedding_call)
def quantized_embedding(
    input: ArrayLike, weight: ArrayLike, scales: ArrayLike, group_size: Int | None = None, *,
    out: Array | None = None
) -> Array:
    """The rows of an int8 table at the given positions, times their scales, in the dtype of those."""
    return om_quantized_embedding_call(input, weight, scales, group_size, out)


@om_calling(om_scaled_dot_product_attention_call)
def scaled_dot_product_attention(
    query: ArrayLike, key: ArrayLike, value: ArrayLike, attn_mask: ArrayLike | None = None,
    dropout_p: Scalar = 0.0, is_causal: bool = False, *, scale: Scalar | None = None,
    enable_gqa: bool = False, out: Array | None = None, generator: GeneratorLike | None = None
) -> Array:
    """softmax(query @ key.T * scale + attn_mask) @ value over the last two axes, in blocks, so that
    memory is linear in the lengths. scale is 1 / sqrt(features) unless given. A bool mask says which
    keys a query sees, and is_causal hides from query i the keys after i. A query that sees no key
    gives zeros. What a key or value holds, even NaN, reaches no result or gradient of a query that
    False, -inf or is_causal hides it from. With enable_gqa, neighbouring heads of the query share a
    head of the key and value. The result's axes lie in memory as the query's do.
    """
    om_call = om_drawing_from(
        generator, om_scaled_dot_product_attention_call, 'scaled_dot_product_attention'
    )
    return om_call(query, key, value, attn_mask, dropout_p, is_causal, scale, enable_gqa, out)


@om_calling(om_astype_call)
def astype(input: ArrayLike, dtype: DTypeLike, *, out: Array | None = None) -> Array:
    """A copy in a dtype. Floats become integers by rounding towards zero."""
    return om_astype_call(input, dtype, out)


@om_calling(om_angle_call)
def angle(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The angle of each element from the positive real axis, from -pi to pi."""
    return om_angle_call(input, out)


@om_calling(om_complex_call)
def complex(real: ArrayLike, imag: ArrayLike, *, out: Array | None = None) -> Array:
    """The complex numbers with these parts."""
    return om_complex_call(real, imag, out)


@om_calling(om_conj_call)
def conj(input: ArrayLike) -> Array:
    """The complex conjugate of each element, in a new array. A real input is given back as it is."""
    return om_conj_call(input)


@om_calling(om__conj_call)
def _conj(input: ArrayLike, *, out: Array | None = None) -> Array:
    """_conj(Tensor input) -> Tensor"""
    return om__conj_call(input, out)


@om_calling(om_imag_call)
def imag(input: ArrayLike) -> Array:
    """A view of the imaginary parts of a complex array."""
    return om_imag_call(input)


@om_calling(om_isreal_call)
def isreal(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Whether each element's imaginary part is zero, as that of any real number is."""
    return om_isreal_call(input, out)


@om_calling(om_polar_call)
def polar(abs: ArrayLike, angle: ArrayLike, *, out: Array | None = None) -> Array:
    """The complex numbers with these magnitudes and angles."""
    return om_polar_call(abs, angle, out)


@om_calling(om_real_call)
def real(input: ArrayLike) -> Array:
    """A view of the real parts, which for a real array are its elements."""
    return om_real_call(input)


@om_calling(om_sgn_call)
def sgn(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Each element divided by its magnitude, and 0 for 0. For a real number, that is its `sign`."""
    return om_sgn_call(input, out)


@om_calling(om_view_as_complex_call)
def view_as_complex(input: ArrayLike) -> Array:
    """A view of pairs of reals, along a contiguous last axis of size 2, as complex numbers."""
    return om_view_as_complex_call(input)


@om_calling(om_view_as_real_call)
def view_as_real(input: ArrayLike) -> Array:
    """A view of complex numbers as pairs of reals, along a new last axis."""
    return om_view_as_real_call(input)


@om_calling(om_float_power_call)
def float_power(input: ArrayLike, exponent: ArrayLike, *, out: Array | None = None) -> Array:
    """input to the power of exponent, computed in float64, or in complex128 if either is complex."""
    return om_float_power_call(input, exponent, out)


@om_calling(om_frexp_call)
def frexp(input: ArrayLike, *, out: Sequence[Array] | None = None) -> om_frexp_result:
    """A mantissa of magnitude in [0.5, 1) and an exponent, which `ldexp` joins. A zero, an infinity or
    a NaN is its own mantissa, with an exponent of 0.
    """
    return om_frexp_call(input, out)


@om_calling(om_ldexp_call)
def ldexp(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input * 2 ** other, though the power may be out of range. A whole exponent rounds only a
    subnormal result.
    """
    return om_ldexp_call(input, other, out)


@om_calling(om_logaddexp2_call)
def logaddexp2(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """log2(2 ** input + 2 ** other), though the powers may be out of range."""
    return om_logaddexp2_call(input, other, out)


@om_calling(om_entr_call)
def entr(input: ArrayLike, *, out: Array | None = None) -> Array:
    """-input * log(input), which is 0 at 0 and -inf below."""
    return om_entr_call(input, out)


@om_calling(om_xlog1py_call)
def xlog1py(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input * log1p(other), but 0 where input is 0 and other is not NaN."""
    return om_xlog1py_call(input, other, out)


@om_calling(om_erfcx_call)
def erfcx(input: ArrayLike, *, out: Array | None = None) -> Array:
    """exp(input ** 2) * erfc(input), which neither underflows nor cancels for a large input."""
    return om_erfcx_call(input, out)


@om_calling(om_ndtr_call)
def ndtr(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The standard normal distribution function. It keeps its relative accuracy down the lower tail."""
    return om_ndtr_call(input, out)


@om_calling(om_log_ndtr_call)
def log_ndtr(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The logarithm of `ndtr`, with relative accuracy in both tails."""
    return om_log_ndtr_call(input, out)


@om_calling(om_ndtri_call)
def ndtri(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The number whose `ndtr` is each element. It is NaN outside [0, 1]."""
    return om_ndtri_call(input, out)


@om_calling(om_igamma_call)
def igamma(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The regularised lower incomplete gamma function: the distribution function at other of a gamma
    variable of shape input. It has a gradient for other alone.
    """
    return om_igamma_call(input, other, out)


@om_calling(om_igammac_call)
def igammac(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """1 - igamma(input, other), with relative accuracy where that is small. It has a gradient for
    other alone.
    """
    return om_igammac_call(input, other, out)


@om_calling(om_mvlgamma_call)
def mvlgamma(input: ArrayLike, p: Int, *, out: Array | None = None) -> Array:
    """The logarithm of the multivariate gamma function of dimension p, for an input above (p - 1) / 2."""
    return om_mvlgamma_call(input, p, out)


@om_calling(om_polygamma_call)
def polygamma(n: Int, input: ArrayLike, *, out: Array | None = None) -> Array:
    """The nth derivative of digamma."""
    return om_polygamma_call(n, input, out)


@om_calling(om_zeta_call)
def zeta(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Hurwitz's zeta function: the sum of (other + k) ** -input over k from 0. It is NaN for an input
    below 1, and for a negative other unless input is whole. It has a gradient for other alone.
    """
    return om_zeta_call(input, other, out)


@om_calling(om_i0_call)
def i0(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The modified Bessel function of the first kind and order 0."""
    return om_i0_call(input, out)


@om_calling(om_i0e_call)
def i0e(input: ArrayLike, *, out: Array | None = None) -> Array:
    """exp(-abs(input)) * i0(input), which does not overflow."""
    return om_i0e_call(input, out)


@om_calling(om_i1_call)
def i1(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The modified Bessel function of the first kind and order 1."""
    return om_i1_call(input, out)


@om_calling(om_i1e_call)
def i1e(input: ArrayLike, *, out: Array | None = None) -> Array:
    """exp(-abs(input)) * i1(input), which does not overflow."""
    return om_i1e_call(input, out)


@om_calling(om_modified_bessel_k0_call)
def modified_bessel_k0(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The modified Bessel function of the second kind and order 0. It is NaN below 0."""
    return om_modified_bessel_k0_call(input, out)


@om_calling(om_scaled_modified_bessel_k0_call)
def scaled_modified_bessel_k0(input: ArrayLike, *, out: Array | None = None) -> Array:
    """exp(input) * modified_bessel_k0(input), which does not underflow."""
    return om_scaled_modified_bessel_k0_call(input, out)


@om_calling(om_modified_bessel_k1_call)
def modified_bessel_k1(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The modified Bessel function of the second kind and order 1. It is NaN below 0."""
    return om_modified_bessel_k1_call(input, out)


@om_calling(om_scaled_modified_bessel_k1_call)
def scaled_modified_bessel_k1(input: ArrayLike, *, out: Array | None = None) -> Array:
    """exp(input) * modified_bessel_k1(input), which does not underflow."""
    return om_scaled_modified_bessel_k1_call(input, out)


@om_calling(om_bessel_j0_call)
def bessel_j0(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The Bessel function of the first kind and order 0."""
    return om_bessel_j0_call(input, out)


@om_calling(om_bessel_j1_call)
def bessel_j1(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The Bessel function of the first kind and order 1."""
    return om_bessel_j1_call(input, out)


@om_calling(om_bessel_y0_call)
def bessel_y0(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The Bessel function of the second kind and order 0. It is NaN below 0."""
    return om_bessel_y0_call(input, out)


@om_calling(om_bessel_y1_call)
def bessel_y1(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The Bessel function of the second kind and order 1. It is NaN below 0."""
    return om_bessel_y1_call(input, out)


@om_calling(om_spherical_bessel_j0_call)
def spherical_bessel_j0(input: ArrayLike, *, out: Array | None = None) -> Array:
    """sin(input) / input, and 1 at 0."""
    return om_spherical_bessel_j0_call(input, out)


@om_calling(om_airy_ai_call)
def airy_ai(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The Airy function Ai."""
    return om_airy_ai_call(input, out)


@om_calling(om_airy_ai_prime_call)
def airy_ai_prime(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The derivative of `airy_ai`."""
    return om_airy_ai_prime_call(input, out)


@om_calling(om_chebyshev_polynomial_t_call)
def chebyshev_polynomial_t(input: ArrayLike, n: ArrayLike, *, out: Array | None = None) -> Array:
    """The Chebyshev polynomial of the first kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
    """
    return om_chebyshev_polynomial_t_call(input, n, out)


@om_calling(om_chebyshev_polynomial_u_call)
def chebyshev_polynomial_u(input: ArrayLike, n: ArrayLike, *, out: Array | None = None) -> Array:
    """The Chebyshev polynomial of the second kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
    """
    return om_chebyshev_polynomial_u_call(input, n, out)


@om_calling(om_chebyshev_polynomial_v_call)
def chebyshev_polynomial_v(input: ArrayLike, n: ArrayLike, *, out: Array | None = None) -> Array:
    """The Chebyshev polynomial of the third kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
    """
    return om_chebyshev_polynomial_v_call(input, n, out)


@om_calling(om_chebyshev_polynomial_w_call)
def chebyshev_polynomial_w(input: ArrayLike, n: ArrayLike, *, out: Array | None = None) -> Array:
    """The Chebyshev polynomial of the fourth kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
    """
    return om_chebyshev_polynomial_w_call(input, n, out)


@om_calling(om_shifted_chebyshev_polynomial_t_call)
def shifted_chebyshev_polynomial_t(
    input: ArrayLike, n: ArrayLike, *, out: Array | None = None
) -> Array:
    """The Chebyshev polynomial of the first kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
    """
    return om_shifted_chebyshev_polynomial_t_call(input, n, out)


@om_calling(om_shifted_chebyshev_polynomial_u_call)
def shifted_chebyshev_polynomial_u(
    input: ArrayLike, n: ArrayLike, *, out: Array | None = None
) -> Array:
    """The Chebyshev polynomial of the second kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
    """
    return om_shifted_chebyshev_polynomial_u_call(input, n, out)


@om_calling(om_shifted_chebyshev_polynomial_v_call)
def shifted_chebyshev_polynomial_v(
    input: ArrayLike, n: ArrayLike, *, out: Array | None = None
) -> Array:
    """The Chebyshev polynomial of the third kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
    """
    return om_shifted_chebyshev_polynomial_v_call(input, n, out)


@om_calling(om_shifted_chebyshev_polynomial_w_call)
def shifted_chebyshev_polynomial_w(
    input: ArrayLike, n: ArrayLike, *, out: Array | None = None
) -> Array:
    """The Chebyshev polynomial of the fourth kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
    """
    return om_shifted_chebyshev_polynomial_w_call(input, n, out)


@om_calling(om_hermite_polynomial_h_call)
def hermite_polynomial_h(input: ArrayLike, n: ArrayLike, *, out: Array | None = None) -> Array:
    """The physicists' Hermite polynomial of degree n. n is rounded towards zero. A negative n gives 0,
    and one above a million NaN.
    """
    return om_hermite_polynomial_h_call(input, n, out)


@om_calling(om_hermite_polynomial_he_call)
def hermite_polynomial_he(input: ArrayLike, n: ArrayLike, *, out: Array | None = None) -> Array:
    """The probabilists' Hermite polynomial of degree n. n is rounded towards zero. A negative n gives
    0, and one above a million NaN.
    """
    return om_hermite_polynomial_he_call(input, n, out)


@om_calling(om_laguerre_polynomial_l_call)
def laguerre_polynomial_l(input: ArrayLike, n: ArrayLike, *, out: Array | None = None) -> Array:
    """The Laguerre polynomial of degree n. n is rounded towards zero. A negative n gives 0, and one
    above a million NaN.
    """
    return om_laguerre_polynomial_l_call(input, n, out)


@om_calling(om_legendre_polynomial_p_call)
def legendre_polynomial_p(input: ArrayLike, n: ArrayLike, *, out: Array | None = None) -> Array:
    """The Legendre polynomial of degree n. n is rounded towards zero. A negative n gives 0, and one
    above a million NaN.
    """
    return om_legendre_polynomial_p_call(input, n, out)


@om_calling(om_fft_fft_call, name='fft.fft')
def fft_fft(
    input: ArrayLike, n: Int | None = None, dim: Int = -1,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """The discrete Fourier transform along dim, of the input cropped or padded with zeros to n points."""
    return om_fft_fft_call(input, n, dim, norm, out)


@om_calling(om_fft_fft2_call, name='fft.fft2')
def fft_fft2(
    input: ArrayLike, s: Ints | None = None, dim: Ints = (-2, -1),
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.fftn` over the last two axes, unless dim is given."""
    return om_fft_fft2_call(input, s, dim, norm, out)


@om_calling(om_fft_fftn_call, name='fft.fftn')
def fft_fftn(
    input: ArrayLike, s: Ints | None = None, dim: Ints | None = None,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.fft` along each axis of dim, with the sizes s. By default dim is the last len(s) axes, or all."""
    return om_fft_fftn_call(input, s, dim, norm, out)


@om_calling(om_fft_ifft_call, name='fft.ifft')
def fft_ifft(
    input: ArrayLike, n: Int | None = None, dim: Int = -1,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """The inverse of `fft.fft`."""
    return om_fft_ifft_call(input, n, dim, norm, out)


@om_calling(om_fft_ifft2_call, name='fft.ifft2')
def fft_ifft2(
    input: ArrayLike, s: Ints | None = None, dim: Ints = (-2, -1),
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.ifftn` over the last two axes, unless dim is given."""
    return om_fft_ifft2_call(input, s, dim, norm, out)


@om_calling(om_fft_ifftn_call, name='fft.ifftn')
def fft_ifftn(
    input: ArrayLike, s: Ints | None = None, dim: Ints | None = None,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.ifft` along each axis of dim, with the sizes s. By default dim is the last len(s) axes, or all."""
    return om_fft_ifftn_call(input, s, dim, norm, out)


@om_calling(om_fft_rfft_call, name='fft.rfft')
def fft_rfft(
    input: ArrayLike, n: Int | None = None, dim: Int = -1,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """The first n // 2 + 1 bins of `fft.fft` of a real input. The rest are their conjugates."""
    return om_fft_rfft_call(input, n, dim, norm, out)


@om_calling(om_fft_rfft2_call, name='fft.rfft2')
def fft_rfft2(
    input: ArrayLike, s: Ints | None = None, dim: Ints = (-2, -1),
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.rfftn` over the last two axes, unless dim is given."""
    return om_fft_rfft2_call(input, s, dim, norm, out)


@om_calling(om_fft_rfftn_call, name='fft.rfftn')
def fft_rfftn(
    input: ArrayLike, s: Ints | None = None, dim: Ints | None = None,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.rfft` along the last axis of dim and `fft.fft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
    """
    return om_fft_rfftn_call(input, s, dim, norm, out)


@om_calling(om_fft_irfft_call, name='fft.irfft')
def fft_irfft(
    input: ArrayLike, n: Int | None = None, dim: Int = -1,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """The inverse of `fft.rfft`: n real points, by default 2 * (bins - 1). The imaginary parts of bin 0
    and bin n / 2 are ignored.
    """
    return om_fft_irfft_call(input, n, dim, norm, out)


@om_calling(om_fft_irfft2_call, name='fft.irfft2')
def fft_irfft2(
    input: ArrayLike, s: Ints | None = None, dim: Ints = (-2, -1),
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.irfftn` over the last two axes, unless dim is given."""
    return om_fft_irfft2_call(input, s, dim, norm, out)


@om_calling(om_fft_irfftn_call, name='fft.irfftn')
def fft_irfftn(
    input: ArrayLike, s: Ints | None = None, dim: Ints | None = None,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.irfft` along the last axis of dim and `fft.ifft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
    """
    return om_fft_irfftn_call(input, s, dim, norm, out)


@om_calling(om_fft_hfft_call, name='fft.hfft')
def fft_hfft(
    input: ArrayLike, n: Int | None = None, dim: Int = -1,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """The real spectrum, of n bins, of a signal with Hermitian symmetry whose first half is given."""
    return om_fft_hfft_call(input, n, dim, norm, out)


@om_calling(om_fft_hfft2_call, name='fft.hfft2')
def fft_hfft2(
    input: ArrayLike, s: Ints | None = None, dim: Ints = (-2, -1),
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.hfftn` over the last two axes, unless dim is given."""
    return om_fft_hfft2_call(input, s, dim, norm, out)


@om_calling(om_fft_hfftn_call, name='fft.hfftn')
def fft_hfftn(
    input: ArrayLike, s: Ints | None = None, dim: Ints | None = None,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.hfft` along the last axis of dim and `fft.fft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
    """
    return om_fft_hfftn_call(input, s, dim, norm, out)


@om_calling(om_fft_ihfft_call, name='fft.ihfft')
def fft_ihfft(
    input: ArrayLike, n: Int | None = None, dim: Int = -1,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """The inverse of `fft.hfft`: the first half of `fft.ifft` of a real input."""
    return om_fft_ihfft_call(input, n, dim, norm, out)


@om_calling(om_fft_ihfft2_call, name='fft.ihfft2')
def fft_ihfft2(
    input: ArrayLike, s: Ints | None = None, dim: Ints = (-2, -1),
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.ihfftn` over the last two axes, unless dim is given."""
    return om_fft_ihfft2_call(input, s, dim, norm, out)


@om_calling(om_fft_ihfftn_call, name='fft.ihfftn')
def fft_ihfftn(
    input: ArrayLike, s: Ints | None = None, dim: Ints | None = None,
    norm: Literal['backward', 'forward', 'ortho'] | None = None, *, out: Array | None = None
) -> Array:
    """`fft.ihfft` along the last axis of dim and `fft.ifft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
    """
    return om_fft_ihfftn_call(input, s, dim, norm, out)


@om_calling(om_fft_fftshift_call, name='fft.fftshift')
def fft_fftshift(input: ArrayLike, dim: Ints | None = None, *, out: Array | None = None) -> Array:
    """Moves the bin of frequency 0 to the middle of each axis of dim, or of every axis."""
    return om_fft_fftshift_call(input, dim, out)


@om_calling(om_fft_ifftshift_call, name='fft.ifftshift')
def fft_ifftshift(input: ArrayLike, dim: Ints | None = None, *, out: Array | None = None) -> Array:
    """The inverse of `fft.fftshift`, which differs from it on an axis of odd size."""
    return om_fft_ifftshift_call(input, dim, out)


@om_calling(om_fft_fftfreq_call, name='fft.fftfreq')
def fft_fftfreq(
    n: Int, d: Scalar = 1.0, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The frequency of each bin of `fft.fft` of n samples that are d apart. The negative ones come last."""
    return om_fft_fftfreq_call(n, d, dtype, out)


@om_calling(om_fft_rfftfreq_call, name='fft.rfftfreq')
def fft_rfftfreq(
    n: Int, d: Scalar = 1.0, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The frequency of each bin of `fft.rfft` of n samples that are d apart."""
    return om_fft_rfftfreq_call(n, d, dtype, out)


@om_calling(om_stft_call)
def stft(
    input: ArrayLike, n_fft: Int, hop_length: Int | None = None, win_length: Int | None = None,
    window: ArrayLike | None = None, center: bool = True,
    pad_mode: Literal['constant', 'reflect', 'replicate', 'circular'] = "reflect",
    normalized: bool = False, onesided: bool | None = None, return_complex: bool | None = None,
    align_to_window: bool | None = None, *, out: Array | None = None
) -> Array:
    """The short-time Fourier transform along the last axis, as (..., bins, frames). Frames of n_fft samples
    start hop_length apart, by default n_fft // 4, and are multiplied by the window, which is centred in
    them. With center, the signal is first padded by n_fft // 2 at each end. A real transform keeps half
    of its bins unless onesided is False, and needs return_complex; if that is False, the real and
    imaginary parts lie along a last axis.
    """
    return om_stft_call(
        input, n_fft, hop_length, win_length, window, center, pad_mode, normalized, onesided,
        return_complex, align_to_window, out
    )


@om_calling(om_istft_call)
def istft(
    input: ArrayLike, n_fft: Int, hop_length: Int | None = None, win_length: Int | None = None,
    window: ArrayLike | None = None, center: bool = True, normalized: bool = False,
    onesided: bool | None = None, length: Int | None = None, return_complex: bool = False, *,
    out: Array | None = None
) -> Array:
    """The signal whose `stft` with these arguments is nearest to the input, cropped or padded with zeros to
    length. It raises for a sample that no window covers.
    """
    return om_istft_call(
        input, n_fft, hop_length, win_length, window, center, normalized, onesided, length,
        return_complex, out
    )


@om_calling(om_bartlett_window_call)
def bartlett_window(
    window_length: Int, periodic: bool = True, *, dtype: DTypeLike | None = None,
    out: Array | None = None
) -> Array:
    """A triangle from 0 up to 1 and down again. A periodic window is a symmetric one of one more point,
    without the last. A window of one point is 1.
    """
    return om_bartlett_window_call(window_length, periodic, dtype, out)


@om_calling(om_hann_window_call)
def hann_window(
    window_length: Int, periodic: bool = True, *, dtype: DTypeLike | None = None,
    out: Array | None = None
) -> Array:
    """(1 - cos(x)) / 2, as x goes from 0 to 2 pi over the points of `bartlett_window`."""
    return om_hann_window_call(window_length, periodic, dtype, out)


@om_calling(om_hamming_window_call)
def hamming_window(
    window_length: Int, periodic: bool = True, alpha: Scalar = 0.54, beta: Scalar = 0.46, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """alpha - beta cos(x), as x goes from 0 to 2 pi over the points of `bartlett_window`."""
    return om_hamming_window_call(window_length, periodic, alpha, beta, dtype, out)


@om_calling(om_blackman_window_call)
def blackman_window(
    window_length: Int, periodic: bool = True, *, dtype: DTypeLike | None = None,
    out: Array | None = None
) -> Array:
    """0.42 - 0.5 cos(x) + 0.08 cos(2 x), as x goes from 0 to 2 pi over the points of `bartlett_window`."""
    return om_blackman_window_call(window_length, periodic, dtype, out)


@om_calling(om_kaiser_window_call)
def kaiser_window(
    window_length: Int, periodic: bool = True, beta: Scalar = 12.0, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """i0(beta sqrt(1 - x^2)) / i0(beta), as x goes from -1 to 1 over the points of `bartlett_window`."""
    return om_kaiser_window_call(window_length, periodic, beta, dtype, out)


@om_calling(om_linalg_solve_call, name='linalg.solve')
def linalg_solve(
    A: ArrayLike, B: ArrayLike, *, left: bool = True, out: Array | None = None
) -> Array:
    """The X for which A @ X, or X @ A if not `left`, is B. Batches broadcast. B stands for vectors if it
    has one dim, or the shape of A less its last axis. A singular A raises `LinAlgError`.
    """
    return om_linalg_solve_call(A, B, left, out)


@om_calling(om_linalg_solve_ex_call, name='linalg.solve_ex')
def linalg_solve_ex(
    A: ArrayLike, B: ArrayLike, *, left: bool = True, check_errors: bool = False,
    out: Sequence[Array] | None = None
) -> om_linalg_solve_ex_result:
    """As `solve`, but for a singular matrix `info` counts to a pivot that is 0, and nothing is raised."""
    return om_linalg_solve_ex_call(A, B, left, check_errors, out)


@om_calling(om_linalg_solve_triangular_call, name='linalg.solve_triangular')
def linalg_solve_triangular(
    input: ArrayLike, B: ArrayLike, *, upper: bool, left: bool = True, unitriangular: bool = False,
    out: Array | None = None
) -> Array:
    """As `solve` for matrices B, reading one triangle of the input, and its diagonal unless
    `unitriangular`. A zero on the diagonal gives results that are not finite.
    """
    return om_linalg_solve_triangular_call(input, B, upper, left, unitriangular, out)


@om_calling(om_linalg_inv_call, name='linalg.inv')
def linalg_inv(A: ArrayLike, *, out: Array | None = None) -> Array:
    """The inverse of each matrix. A singular one raises `LinAlgError`."""
    return om_linalg_inv_call(A, out)


@om_calling(om_linalg_inv_ex_call, name='linalg.inv_ex')
def linalg_inv_ex(
    A: ArrayLike, *, check_errors: bool = False, out: Sequence[Array] | None = None
) -> om_linalg_inv_ex_result:
    """As `inv`, but for a singular matrix `info` counts to a pivot that is 0, and nothing is raised."""
    return om_linalg_inv_ex_call(A, check_errors, out)


@om_calling(om_linalg_det_call, name='linalg.det')
def linalg_det(A: ArrayLike, *, out: Array | None = None) -> Array:
    """The determinant of each matrix. Its derivatives exist at any rank."""
    return om_linalg_det_call(A, out)


@om_calling(om_linalg_slogdet_call, name='linalg.slogdet')
def linalg_slogdet(A: ArrayLike, *, out: Sequence[Array] | None = None) -> om_linalg_slogdet_result:
    """The determinant as sign * exp(logabsdet), which is 0 and -inf for a singular matrix."""
    return om_linalg_slogdet_call(A, out)


@om_calling(om_logdet_call)
def logdet(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The logarithm of each matrix's determinant, which is NaN if that is real and negative."""
    return om_logdet_call(input, out)


@om_calling(om_linalg_cholesky_call, name='linalg.cholesky')
def linalg_cholesky(input: ArrayLike, *, upper: bool = False, out: Array | None = None) -> Array:
    """The lower triangle L for which L @ L^H is a Hermitian matrix, or L^H if `upper`. Only that triangle
    of the input is read. One that is not positive definite raises `LinAlgError`.
    """
    return om_linalg_cholesky_call(input, upper, out)


@om_calling(om_linalg_cholesky_ex_call, name='linalg.cholesky_ex')
def linalg_cholesky_ex(
    input: ArrayLike, *, upper: bool = False, check_errors: bool = False,
    out: Sequence[Array] | None = None
) -> om_linalg_cholesky_ex_result:
    """As `cholesky`, but `info` is the order of the first leading minor that is not positive, and nothing is raised."""
    return om_linalg_cholesky_ex_call(input, upper, check_errors, out)


@om_calling(om_cholesky_solve_call)
def cholesky_solve(
    input: ArrayLike, input2: ArrayLike, upper: bool = False, *, out: Array | None = None
) -> Array:
    """The X for which A @ X is the input, where input2 is A's Cholesky factor."""
    return om_cholesky_solve_call(input, input2, upper, out)


@om_calling(om_cholesky_inverse_call)
def cholesky_inverse(input: ArrayLike, upper: bool = False, *, out: Array | None = None) -> Array:
    """The inverse of the matrix whose Cholesky factor is the input."""
    return om_cholesky_inverse_call(input, upper, out)


@om_calling(om_linalg_lu_factor_ex_call, name='linalg.lu_factor_ex')
def linalg_lu_factor_ex(
    A: ArrayLike, *, pivot: bool = True, check_errors: bool = False,
    out: Sequence[Array] | None = None
) -> om_linalg_lu_factor_ex_result:
    """As `lu_factor`, but for a singular matrix `info` counts to the first pivot that is 0, and nothing is raised."""
    return om_linalg_lu_factor_ex_call(A, pivot, check_errors, out)


@om_calling(om_linalg_lu_factor_call, name='linalg.lu_factor')
def linalg_lu_factor(
    A: ArrayLike, *, pivot: bool = True, out: Sequence[Array] | None = None
) -> om_linalg_lu_factor_result:
    """The factors of `lu` in one matrix, without L's unit diagonal. Row i was exchanged with row
    pivots[i], counted from 1. A singular matrix raises `LinAlgError`.
    """
    return om_linalg_lu_factor_call(A, pivot, out)


@om_calling(om_lu_unpack_call)
def lu_unpack(
    LU_data: ArrayLike, LU_pivots: ArrayLike, unpack_data: bool = True, unpack_pivots: bool = True,
    *, out: Sequence[Array] | None = None
) -> om_lu_unpack_result:
    """The results of `linalg.lu` from those of `linalg.lu_factor`. One that is not asked for has shape (0,)."""
    return om_lu_unpack_call(LU_data, LU_pivots, unpack_data, unpack_pivots, out)


@om_calling(om_linalg_lu_call, name='linalg.lu')
def linalg_lu(
    A: ArrayLike, *, pivot: bool = True, out: Sequence[Array] | None = None
) -> om_linalg_lu_result:
    """A = P @ L @ U, for a permutation P, a lower triangle L with a unit diagonal, and an upper triangle U.
    Without `pivot` no rows are exchanged, and P has shape (0,).
    """
    return om_linalg_lu_call(A, pivot, out)


@om_calling(om_linalg_lu_solve_call, name='linalg.lu_solve')
def linalg_lu_solve(
    LU: ArrayLike, pivots: ArrayLike, B: ArrayLike, *, left: bool = True, adjoint: bool = False,
    out: Array | None = None
) -> Array:
    """As `solve` for matrices B, from the results of `lu_factor`. With `adjoint`, the system is that of A^H."""
    return om_linalg_lu_solve_call(LU, pivots, B, left, adjoint, out)


@om_calling(om_linalg_qr_call, name='linalg.qr')
def linalg_qr(
    A: ArrayLike, mode: Literal['reduced', 'complete', 'r'] = "reduced", *,
    out: Sequence[Array] | None = None
) -> om_linalg_qr_result:
    """A = Q @ R, where Q has orthonormal columns and R is an upper triangle with a real diagonal of either
    sign. Q has min(m, n) columns, or m if 'complete'. With 'r' it has shape (0,).
    """
    return om_linalg_qr_call(A, mode, out)


@om_calling(om_linalg_eigh_call, name='linalg.eigh')
def linalg_eigh(
    input: ArrayLike, UPLO: Literal['L', 'U'] = "L", *, out: Sequence[Array] | None = None
) -> om_linalg_eigh_result:
    """The eigenvalues of Hermitian matrices in rising order, and orthonormal eigenvectors as columns. Only
    the lower or the upper triangle is read.
    """
    return om_linalg_eigh_call(input, UPLO, out)


@om_calling(om_linalg_eigvalsh_call, name='linalg.eigvalsh')
def linalg_eigvalsh(
    input: ArrayLike, UPLO: Literal['L', 'U'] = "L", *, out: Array | None = None
) -> Array:
    """The eigenvalues that `eigh` gives."""
    return om_linalg_eigvalsh_call(input, UPLO, out)


@om_calling(om_linalg_eig_call, name='linalg.eig')
def linalg_eig(input: ArrayLike, *, out: Sequence[Array] | None = None) -> om_linalg_eig_result:
    """The eigenvalues of square matrices in no set order, and eigenvectors of length 1 as columns. Both are complex."""
    return om_linalg_eig_call(input, out)


@om_calling(om_linalg_eigvals_call, name='linalg.eigvals')
def linalg_eigvals(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The eigenvalues of square matrices, as complex numbers in no set order."""
    return om_linalg_eigvals_call(input, out)


@om_calling(om_linalg_svd_call, name='linalg.svd')
def linalg_svd(
    A: ArrayLike, full_matrices: bool = True, *, out: Sequence[Array] | None = None
) -> om_linalg_svd_result:
    """A = U @ diag(S) @ Vh, with the singular values S in falling order. U and Vh are square and unitary, or
    without `full_matrices` have only the vectors that have a value.
    """
    return om_linalg_svd_call(A, full_matrices, out)


@om_calling(om_linalg_svdvals_call, name='linalg.svdvals')
def linalg_svdvals(A: ArrayLike, *, out: Array | None = None) -> Array:
    """The singular values of each matrix, in falling order."""
    return om_linalg_svdvals_call(A, out)


@om_calling(om_linalg_pinv__tolerances_call, name='linalg.pinv')
def linalg_pinv__tolerances(
    input: ArrayLike, *, atol: ArrayLike | None = None, rtol: ArrayLike | None = None,
    hermitian: bool = False, out: Array | None = None
) -> Array:
    """The pseudoinverse. A singular value counts as 0 up to atol, or up to rtol times the largest. rtol is
    max(m, n) roundings by default, or 0 beside a positive atol. With `hermitian`, only the lower triangle is read.
    """
    return om_linalg_pinv__tolerances_call(input, atol, rtol, hermitian, out)


@om_calling(om_linalg_pinv__rcond_call, name='linalg.pinv')
def linalg_pinv__rcond(
    input: ArrayLike, rcond: ArrayLike, hermitian: bool = False, *, out: Array | None = None
) -> Array:
    """The same, with rtol by its older name."""
    return om_linalg_pinv__rcond_call(input, rcond, hermitian, out)


@om_calling(om_pinverse_call)
def pinverse(input: ArrayLike, rcond: Scalar = 1e-15, *, out: Array | None = None) -> Array:
    """The `linalg.pinv` with an rtol of rcond."""
    return om_pinverse_call(input, rcond, out)


@om_calling(om_linalg_matrix_rank__tolerances_call, name='linalg.matrix_rank')
def linalg_matrix_rank__tolerances(
    input: ArrayLike, *, atol: ArrayLike | None = None, rtol: ArrayLike | None = None,
    hermitian: bool = False, out: Array | None = None
) -> Array:
    """How many singular values `pinv` would keep. A matrix that is not finite raises `LinAlgError`."""
    return om_linalg_matrix_rank__tolerances_call(input, atol, rtol, hermitian, out)


@om_calling(om_linalg_matrix_rank__tol_call, name='linalg.matrix_rank')
def linalg_matrix_rank__tol(
    input: ArrayLike, tol: ArrayLike, hermitian: bool = False, *, out: Array | None = None
) -> Array:
    """How many singular values are above tol."""
    return om_linalg_matrix_rank__tol_call(input, tol, hermitian, out)


@om_calling(om_linalg_lstsq_call, name='linalg.lstsq')
def linalg_lstsq(
    input: ArrayLike, b: ArrayLike, rcond: Scalar | None = None, *,
    driver: Literal['gels', 'gelsy', 'gelsd', 'gelss'] | None = None,
    out: Sequence[Array] | None = None
) -> om_linalg_lstsq_result:
    """The shortest X for which input @ X is closest to b, which may stand for vectors as in `solve`. rcond is
    `pinv`'s rtol. The driver only says which other results are filled in, and the rest have shape (0,): the rank
    unless 'gels', a tall system's squared residuals unless 'gelsy' (the default), and singular values with 'gelsd' or 'gelss'.
    """
    return om_linalg_lstsq_call(input, b, rcond, driver, out)


@om_calling(om_linalg_matrix_norm__named_call, name='linalg.matrix_norm')
def linalg_matrix_norm__named(
    input: ArrayLike, ord: Literal['fro', 'nuc'] = "fro", dim: Ints = (-2, -1),
    keepdim: bool = False, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The Frobenius norm of the matrices on dim, or the sum of their singular values."""
    return om_linalg_matrix_norm__named_call(input, ord, dim, keepdim, dtype, out)


@om_calling(om_linalg_matrix_norm__ord_call, name='linalg.matrix_norm')
def linalg_matrix_norm__ord(
    input: ArrayLike, ord: Scalar, dim: Ints = (-2, -1), keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """For an ord of 1 the largest sum of magnitudes in a column, for inf that in a row, and for 2 the largest
    singular value. A negative ord gives the smallest instead.
    """
    return om_linalg_matrix_norm__ord_call(input, ord, dim, keepdim, dtype, out)


@om_calling(om_linalg_norm__ord_call, name='linalg.norm')
def linalg_norm__ord(
    input: ArrayLike, ord: Scalar | None = None, dim: Ints | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The `vector_norm` over one dim, or the `matrix_norm` over two. With no ord it is the 2-norm of their elements, or of all."""
    return om_linalg_norm__ord_call(input, ord, dim, keepdim, dtype, out)


@om_calling(om_linalg_norm__named_call, name='linalg.norm')
def linalg_norm__named(
    input: ArrayLike, ord: Literal['fro', 'nuc'], dim: Ints | None = None, keepdim: bool = False, *,
    dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The `matrix_norm` of that name."""
    return om_linalg_norm__named_call(input, ord, dim, keepdim, dtype, out)


@om_calling(om_linalg_cond__ord_call, name='linalg.cond')
def linalg_cond__ord(
    input: ArrayLike, p: Scalar | None = None, *, out: Array | None = None
) -> Array:
    """The `matrix_norm` of order p, or 2, times that of the inverse. A singular matrix gives inf, or 0 for -2."""
    return om_linalg_cond__ord_call(input, p, out)


@om_calling(om_linalg_cond__named_call, name='linalg.cond')
def linalg_cond__named(
    input: ArrayLike, p: Literal['fro', 'nuc'], *, out: Array | None = None
) -> Array:
    """The same for the norm of that name."""
    return om_linalg_cond__named_call(input, p, out)


@om_calling(om_linalg_matrix_power_call, name='linalg.matrix_power')
def linalg_matrix_power(input: ArrayLike, n: Int, *, out: Array | None = None) -> Array:
    """The product of n copies of each matrix, or of -n copies of its inverse."""
    return om_linalg_matrix_power_call(input, n, out)


@om_calling(om_matrix_exp_call)
def matrix_exp(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The exponential of each matrix, which is the sum of its k-th powers over k!."""
    return om_matrix_exp_call(input, out)


@om_calling(om_linalg_tensorinv_call, name='linalg.tensorinv')
def linalg_tensorinv(input: ArrayLike, ind: Int = 2, *, out: Array | None = None) -> Array:
    """The inverse of a tensor whose first `ind` axes are its rows, and whose others are as many columns."""
    return om_linalg_tensorinv_call(input, ind, out)


@om_calling(om_linalg_tensorsolve_call, name='linalg.tensorsolve')
def linalg_tensorsolve(
    input: ArrayLike, other: ArrayLike, dims: Ints | None = None, *, out: Array | None = None
) -> Array:
    """The X for which tensordot(input, X, X.ndim) is `other`, once the input's `dims` have been moved to its end."""
    return om_linalg_tensorsolve_call(input, other, dims, out)


@om_calling(om_linalg_multi_dot_call, name='linalg.multi_dot')
def linalg_multi_dot(tensors: Arrays, *, out: Array | None = None) -> Array:
    """The product of two or more matrices, taken in a cheap order. The first and the last may be vectors."""
    return om_linalg_multi_dot_call(tensors, out)


@om_calling(om_linalg_diagonal_call, name='linalg.diagonal')
def linalg_diagonal(A: ArrayLike, *, offset: Int = 0, dim1: Int = -2, dim2: Int = -1) -> Array:
    """As `diagonal`, but of the last two axes by default."""
    return om_linalg_diagonal_call(A, offset, dim1, dim2)


@om_calling(om_linalg_vander_call, name='linalg.vander')
def linalg_vander(x: ArrayLike, *, N: Int | None = None, out: Array | None = None) -> Array:
    """The first N powers of each element, from 0, on a new last axis. By default N is the length of x."""
    return om_linalg_vander_call(x, N, out)


@om_calling(om_addbmm_call)
def addbmm(
    input: ArrayLike, batch1: ArrayLike, batch2: ArrayLike, *, beta: Scalar = 1, alpha: Scalar = 1,
    out: Array | None = None
) -> Array:
    """beta * input + alpha * the sum of bmm(batch1, batch2) over its batch. A term whose factor is 0 is left out, even if it is NaN."""
    return om_addbmm_call(input, batch1, batch2, beta, alpha, out)


@om_calling(om_addr_call)
def addr(
    input: ArrayLike, vec1: ArrayLike, vec2: ArrayLike, *, beta: Scalar = 1, alpha: Scalar = 1,
    out: Array | None = None
) -> Array:
    """beta * input + alpha * outer(vec1, vec2). If beta is 0 the input is left out, even if it is NaN."""
    return om_addr_call(input, vec1, vec2, beta, alpha, out)


@om_calling(om_inner_call)
def inner(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """Sums of products along the last axis of each, with the other axes of both. A 0-dim tensor just multiplies."""
    return om_inner_call(input, other, out)


@om_calling(om_vdot_call)
def vdot(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The inner product of two vectors, with the first conjugated."""
    return om_vdot_call(input, other, out)


@om_calling(om_kron_call)
def kron(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The Kronecker product, in which each element of the input becomes a block that is `other` times it."""
    return om_kron_call(input, other, out)


@om_calling(om_adaptive_max_pool1d__values_call)
def adaptive_max_pool1d__values(
    input: ArrayLike, output_size: Ints, return_indices: Literal[False] = False, *,
    out: Array | None = None
) -> Array:
    """The largest elements of windows that divide the last axis into this many."""
    return om_adaptive_max_pool1d__values_call(input, output_size, return_indices, out)


@om_calling(om_adaptive_max_pool1d__indices_call)
def adaptive_max_pool1d__indices(
    input: ArrayLike, output_size: Ints, return_indices: Literal[True] = True, *,
    out: Sequence[Array] | None = None
) -> om_adaptive_max_pool1d__indices_result:
    """The same, and where each is in its channel, in row-major order."""
    return om_adaptive_max_pool1d__indices_call(input, output_size, return_indices, out)


@om_calling(om_adaptive_max_pool3d__values_call)
def adaptive_max_pool3d__values(
    input: ArrayLike, output_size: Int | Sequence[Int | None],
    return_indices: Literal[False] = False, *, out: Array | None = None
) -> Array:
    """The largest elements of windows that divide the last three axes into these sizes."""
    return om_adaptive_max_pool3d__values_call(input, output_size, return_indices, out)


@om_calling(om_adaptive_max_pool3d__indices_call)
def adaptive_max_pool3d__indices(
    input: ArrayLike, output_size: Int | Sequence[Int | None], return_indices: Literal[True] = True,
    *, out: Sequence[Array] | None = None
) -> om_adaptive_max_pool3d__indices_result:
    """The same, and where each is in its channel, in row-major order."""
    return om_adaptive_max_pool3d__indices_call(input, output_size, return_indices, out)


@om_calling(om_max_unpool1d_call)
def max_unpool1d(
    input: ArrayLike, indices: ArrayLike, kernel_size: Ints, stride: Ints | None = None,
    padding: Ints = 0, output_size: Ints | None = None, *, out: Array | None = None
) -> Array:
    """Puts each maximum of `max_pool1d` back at its index, among zeros. Of several with one index, the last wins."""
    return om_max_unpool1d_call(input, indices, kernel_size, stride, padding, output_size, out)


@om_calling(om_max_unpool2d_call)
def max_unpool2d(
    input: ArrayLike, indices: ArrayLike, kernel_size: Ints, stride: Ints | None = None,
    padding: Ints = 0, output_size: Ints | None = None, *, out: Array | None = None
) -> Array:
    """Puts each maximum of `max_pool2d` back at its index, among zeros. Of several with one index, the last wins."""
    return om_max_unpool2d_call(input, indices, kernel_size, stride, padding, output_size, out)


@om_calling(om_max_unpool3d_call)
def max_unpool3d(
    input: ArrayLike, indices: ArrayLike, kernel_size: Ints, stride: Ints | None = None,
    padding: Ints = 0, output_size: Ints | None = None, *, out: Array | None = None
) -> Array:
    """Puts each maximum of `max_pool3d` back at its index, among zeros. Of several with one index, the last wins."""
    return om_max_unpool3d_call(input, indices, kernel_size, stride, padding, output_size, out)


@om_calling(om_fold_call)
def fold(
    input: ArrayLike, output_size: Ints, kernel_size: Ints, dilation: Ints = 1, padding: Ints = 0,
    stride: Ints = 1, *, out: Array | None = None
) -> Array:
    """Adds each column into its window of an image. It is the adjoint of `unfold`."""
    return om_fold_call(input, output_size, kernel_size, dilation, padding, stride, out)


@om_calling(om_conv_transpose3d_call)
def conv_transpose3d(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, stride: Ints = 1,
    padding: Ints = 0, output_padding: Ints = 0, groups: Int = 1, dilation: Ints = 1, *,
    out: Array | None = None
) -> Array:
    """The transpose of a 3-D convolution, with a weight of shape (channels, out_channels / groups, depth,
    height, width). `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
    """
    return om_conv_transpose3d_call(
        input, weight, bias, stride, padding, output_padding, groups, dilation, out
    )


@om_calling(om_channel_shuffle_call)
def channel_shuffle(input: ArrayLike, groups: Int, *, out: Array | None = None) -> Array:
    """Deals out the channels on axis 1, which come in this many groups, so that the groups alternate."""
    return om_channel_shuffle_call(input, groups, out)


@om_calling(om_bilinear_call)
def bilinear(
    input1: ArrayLike, input2: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = None, *,
    out: Array | None = None
) -> Array:
    """input1 @ weight[k] @ input2 + bias[k] for each k, with the vectors along the inputs' last axes."""
    return om_bilinear_call(input1, input2, weight, bias, out)


@om_calling(om_local_response_norm_call)
def local_response_norm(
    input: ArrayLike, size: Int, alpha: Scalar = 0.0001, beta: Scalar = 0.75, k: Scalar = 1.0, *,
    out: Array | None = None
) -> Array:
    """input / (k + alpha * m) ** beta, where m is the mean square over a window of this many channels
    around each element. Channels lie along axis 1, and those beyond the ends count as 0.
    """
    return om_local_response_norm_call(input, size, alpha, beta, k, out)


@om_calling(om_softmin_call)
def softmin(
    input: ArrayLike, dim: Int, dtype: DTypeLike | None = None, *, out: Array | None = None
) -> Array:
    """exp(-input), scaled to sum to 1 along dim."""
    return om_softmin_call(input, dim, dtype, out)


@om_calling(om_margin_ranking_loss_call)
def margin_ranking_loss(
    input1: ArrayLike, input2: ArrayLike, target: ArrayLike, margin: Scalar = 0.0, *,
    reduction: Literal['none', 'mean', 'sum'] = "mean", out: Array | None = None
) -> Array:
    """max(0, margin - target * (input1 - input2)), for a target of 1 or -1; or the sum or mean."""
    return om_margin_ranking_loss_call(input1, input2, target, margin, reduction, out)


@om_calling(om_hinge_embedding_loss_call)
def hinge_embedding_loss(
    input: ArrayLike, target: ArrayLike, margin: Scalar = 1.0, *,
    reduction: Literal['none', 'mean', 'sum'] = "mean", out: Array | None = None
) -> Array:
    """The input where the target is 1, and max(0, margin - input) where it is -1; or the sum or mean."""
    return om_hinge_embedding_loss_call(input, target, margin, reduction, out)


@om_calling(om_soft_margin_loss_call)
def soft_margin_loss(
    input: ArrayLike, target: ArrayLike, *, reduction: Literal['none', 'mean', 'sum'] = "mean",
    out: Array | None = None
) -> Array:
    """log(1 + exp(-target * input)), for a target of 1 or -1; or the sum or mean."""
    return om_soft_margin_loss_call(input, target, reduction, out)


@om_calling(om_cosine_embedding_loss_call)
def cosine_embedding_loss(
    input1: ArrayLike, input2: ArrayLike, target: ArrayLike, margin: Scalar = 0.0, *,
    reduction: Literal['none', 'mean', 'sum'] = "mean", out: Array | None = None
) -> Array:
    """For the cosine c of each pair of rows, 1 - c where the target is 1 and max(0, c - margin) where
    it is -1; or the sum or mean.
    """
    return om_cosine_embedding_loss_call(input1, input2, target, margin, reduction, out)


@om_calling(om_triplet_margin_loss_call)
def triplet_margin_loss(
    anchor: ArrayLike, positive: ArrayLike, negative: ArrayLike, margin: Scalar = 1.0,
    p: Scalar = 2.0, eps: Scalar = 1e-06, swap: bool = False, *,
    reduction: Literal['none', 'mean', 'sum'] = "mean", out: Array | None = None
) -> Array:
    """max(0, margin + the anchor's distance to positive - that to negative), by `pairwise_distance`; or
    the sum or mean. With swap, positive's distance to negative counts if that is less.
    """
    return om_triplet_margin_loss_call(
        anchor, positive, negative, margin, p, eps, swap, reduction, out
    )


@om_calling(om_poisson_nll_loss_call)
def poisson_nll_loss(
    input: ArrayLike, target: ArrayLike, log_input: bool = True, full: bool = False, *,
    eps: Scalar = 1e-08, reduction: Literal['none', 'mean', 'sum'] = "mean",
    out: Array | None = None
) -> Array:
    """exp(input) - target * input, or without log_input, input - target * log(input + eps); or the sum
    or mean. full adds Stirling's approximation of log(target!). A target of 0 takes nothing away.
    """
    return om_poisson_nll_loss_call(input, target, log_input, full, eps, reduction, out)


@om_calling(om_gaussian_nll_loss_call)
def gaussian_nll_loss(
    input: ArrayLike, target: ArrayLike, var: ArrayLike, full: bool = False, eps: Scalar = 1e-06,
    reduction: Literal['none', 'mean', 'sum'] = "mean", *, out: Array | None = None
) -> Array:
    """(log(var) + (input - target) ** 2 / var) / 2, and with full, log(2 pi) / 2 more; or the sum or mean.
    var broadcasts to the input, or lacks its last axis. Below eps it counts as eps, and has the
    gradient that it has there.
    """
    return om_gaussian_nll_loss_call(input, target, var, full, eps, reduction, out)


@om_calling(om_multi_margin_loss_call)
def multi_margin_loss(
    input: ArrayLike, target: ArrayLike, p: Int = 1, margin: Scalar = 1.0,
    weight: ArrayLike | None = None, *, reduction: Literal['none', 'mean', 'sum'] = "mean",
    out: Array | None = None
) -> Array:
    """For each row of scores, the sum over the other classes of max(0, margin - its target's score +
    theirs) ** p, over the number of classes and times its target's weight; or the sum or mean.
    """
    return om_multi_margin_loss_call(input, target, p, margin, weight, reduction, out)


@om_calling(om_multilabel_margin_loss_call)
def multilabel_margin_loss(
    input: ArrayLike, target: ArrayLike, *, reduction: Literal['none', 'mean', 'sum'] = "mean",
    out: Array | None = None
) -> Array:
    """For each row of scores, the sum of max(0, 1 - a label's score + another class's), over the number
    of classes; or the sum or mean. A row of target lists the labels, and ends at its first -1.
    """
    return om_multilabel_margin_loss_call(input, target, reduction, out)


@om_calling(om_multilabel_soft_margin_loss_call)
def multilabel_soft_margin_loss(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None = None, *,
    reduction: Literal['none', 'mean', 'sum'] = "mean", out: Array | None = None
) -> Array:
    """The mean of `binary_cross_entropy_with_logits` along the last axis; or the sum or mean of those."""
    return om_multilabel_soft_margin_loss_call(input, target, weight, reduction, out)


@om_calling(om_ctc_loss__tensors_call)
def ctc_loss__tensors(
    log_probs: ArrayLike, targets: ArrayLike, input_lengths: ArrayLike, target_lengths: ArrayLike,
    blank: Int = 0, reduction: Literal['none', 'mean', 'sum'] = "mean", zero_infinity: bool = False,
    *, out: Array | None = None
) -> Array:
    """Minus the log of the summed probability of every alignment of each sequence with its target; or
    the sum; or the mean of each over its target's length. log_probs is (frames, batch, classes) or
    (frames, classes). targets has a padded row for each sequence, or all their labels end to end. A
    target that cannot be aligned gives inf, or with zero_infinity, 0 and no gradient. The gradient is
    that of log_probs as given, which need not be normalised.
    """
    return om_ctc_loss__tensors_call(
        log_probs, targets, input_lengths, target_lengths, blank, reduction, zero_infinity, out
    )


@om_calling(om_ctc_loss__lists_call)
def ctc_loss__lists(
    log_probs: ArrayLike, targets: ArrayLike, input_lengths: Ints, target_lengths: Ints,
    blank: Int = 0, reduction: Literal['none', 'mean', 'sum'] = "mean", zero_infinity: bool = False,
    *, out: Array | None = None
) -> Array:
    """The same, with the lengths as lists."""
    return om_ctc_loss__lists_call(
        log_probs, targets, input_lengths, target_lengths, blank, reduction, zero_infinity, out
    )


@om_calling(om_ravel_call)
def ravel(input: ArrayLike) -> Array:
    """The elements as a contiguous vector, in row-major order. A view if they already lie so."""
    return om_ravel_call(input)


@om_calling(om_reshape_as_call)
def reshape_as(input: ArrayLike, other: ArrayLike) -> Array:
    """The same elements in the shape of other. A view where one exists."""
    return om_reshape_as_call(input, other)


@om_calling(om_view_as_call)
def view_as(input: ArrayLike, other: ArrayLike) -> Array:
    """The same as `reshape_as`, so a copy where no view exists."""
    return om_view_as_call(input, other)


@om_calling(om_expand_as_call)
def expand_as(input: ArrayLike, other: ArrayLike) -> Array:
    """A view that is broadcast to the shape of other."""
    return om_expand_as_call(input, other)


@om_calling(om_atleast_3d__one_call)
def atleast_3d__one(input: ArrayLike) -> Array:
    """A view with at least three axes. A vector lies along the second, and a matrix along the first two."""
    return om_atleast_3d__one_call(input)


@om_calling(om_atleast_3d__several_call)
def atleast_3d__several(*tensors: ArrayLike | Arrays) -> tuple[Array, ...]:
    """The same for each of several."""
    return om_atleast_3d__several_call(om_gathered(tensors))


@om_calling(om_hsplit_call)
def hsplit(input: ArrayLike, indices_or_sections: Ints) -> tuple[Array, ...]:
    """As `tensor_split` along the second axis, or the only one. A number of pieces must divide it."""
    return om_hsplit_call(input, indices_or_sections)


@om_calling(om_vsplit_call)
def vsplit(input: ArrayLike, indices_or_sections: Ints) -> tuple[Array, ...]:
    """As `tensor_split` along the first of at least two axes. A number of pieces must divide it."""
    return om_vsplit_call(input, indices_or_sections)


@om_calling(om_dsplit_call)
def dsplit(input: ArrayLike, indices_or_sections: Ints) -> tuple[Array, ...]:
    """As `tensor_split` along the third axis. A number of pieces must divide it."""
    return om_dsplit_call(input, indices_or_sections)


@om_calling(om_column_stack_call)
def column_stack(tensors: Arrays, *, out: Array | None = None) -> Array:
    """Arrays laid end to end along their second axis, with each vector as one column."""
    return om_column_stack_call(tensors, out)


@om_calling(om_dstack_call)
def dstack(tensors: Arrays, *, out: Array | None = None) -> Array:
    """Arrays laid end to end along their third axis, once each has been through `atleast_3d`."""
    return om_dstack_call(tensors, out)


@om_calling(om_block_diag_call)
def block_diag(*tensors: ArrayLike | Arrays, out: Array | None = None) -> Array:
    """A matrix of zeros with these along its diagonal, corner to corner. A vector is one row."""
    return om_block_diag_call(om_gathered(tensors), out)


@om_calling(om_cartesian_prod_call)
def cartesian_prod(*tensors: ArrayLike | Arrays, out: Array | None = None) -> Array:
    """Each way to take one element from every vector, as a row. One vector gives a copy of itself."""
    return om_cartesian_prod_call(om_gathered(tensors), out)


@om_calling(om_combinations_call)
def combinations(
    input: ArrayLike, r: Int = 2, with_replacement: bool = False, *, out: Array | None = None
) -> Array:
    """Each choice of r elements of a vector, as a row, in the order of `itertools`. For an r of 0, an empty vector."""
    return om_combinations_call(input, r, with_replacement, out)


@om_calling(om_diagflat_call)
def diagflat(input: ArrayLike, offset: Int = 0, *, out: Array | None = None) -> Array:
    """The matrix with all the elements, in row-major order, along this diagonal."""
    return om_diagflat_call(input, offset, out)


@om_calling(om_diagonal_scatter_call)
def diagonal_scatter(
    input: ArrayLike, src: ArrayLike, offset: Int = 0, dim1: Int = 0, dim2: Int = 1, *,
    out: Array | None = None
) -> Array:
    """A copy with src in place of the view that diagonal would give."""
    return om_diagonal_scatter_call(input, src, offset, dim1, dim2, out)


@om_calling(om_fliplr_call)
def fliplr(input: ArrayLike, *, out: Array | None = None) -> Array:
    """A copy with the order along the second axis reversed."""
    return om_fliplr_call(input, out)


@om_calling(om_flipud_call)
def flipud(input: ArrayLike, *, out: Array | None = None) -> Array:
    """A copy with the order along the first axis reversed."""
    return om_flipud_call(input, out)


@om_calling(om_tril_indices_call)
def tril_indices(
    row: Int, col: Int, offset: Int = 0, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The rows and then the columns of a matrix's elements on and below this diagonal, in row-major order."""
    return om_tril_indices_call(row, col, offset, dtype, out)


@om_calling(om_triu_indices_call)
def triu_indices(
    row: Int, col: Int, offset: Int = 0, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """The rows and then the columns of a matrix's elements on and above this diagonal, in row-major order."""
    return om_triu_indices_call(row, col, offset, dtype, out)


@om_calling(om_nonzero_static_call)
def nonzero_static(
    input: ArrayLike, *, size: Int, fill_value: Int = -1, out: Array | None = None
) -> Array:
    """The first `size` rows of `nonzero`, with rows of fill_value after them if there are too few."""
    return om_nonzero_static_call(input, size, fill_value, out)


@om_calling(om_put_call)
def put(
    input: ArrayLike, index: ArrayLike, source: ArrayLike, accumulate: bool = False, *,
    out: Array | None = None
) -> Array:
    """A copy with source put at these positions in row-major order, or added there. A negative index counts from the end. Of several puts to one element, the last wins."""
    return om_put_call(input, index, source, accumulate, out)


@om_calling(om_index_reduce_call)
def index_reduce(
    input: ArrayLike, dim: Int, index: ArrayLike, source: ArrayLike,
    reduce: Literal['prod', 'mean', 'amax', 'amin'], *, include_self: bool = True,
    out: Array | None = None
) -> Array:
    """A copy in which slice index[i] along dim is reduced with slice i of source. Without include_self, a slice that gets any is left out of its own reduction. The mean of integers is rounded down."""
    return om_index_reduce_call(input, dim, index, source, reduce, include_self, out)


@om_calling(om_msort_call)
def msort(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The elements in order along the first axis. NaN is largest."""
    return om_msort_call(input, out)


@om_calling(om_nanquantile_call)
def nanquantile(
    input: ArrayLike, q: ArrayLike, dim: Int | None = None, keepdim: bool = False, *,
    interpolation: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'] = "linear",
    out: Array | None = None
) -> Array:
    """As `quantile`, but NaN is left out. A slice of nothing else gives NaN."""
    return om_nanquantile_call(input, q, dim, keepdim, interpolation, out)


@om_calling(om_rsub_call)
def rsub(
    input: ArrayLike, other: ArrayLike, *, alpha: Scalar = 1, out: Array | None = None
) -> Array:
    """other - alpha * input."""
    return om_rsub_call(input, other, alpha, out)


@om_calling(om_dist_call)
def dist(input: ArrayLike, other: ArrayLike, p: Scalar = 2, *, out: Array | None = None) -> Array:
    """The `vector_norm` of order p of input - other."""
    return om_dist_call(input, other, p, out)


@om_calling(om_renorm_call)
def renorm(
    input: ArrayLike, p: Scalar, dim: Int, maxnorm: Scalar, *, out: Array | None = None
) -> Array:
    """Each slice along dim whose p-norm is above maxnorm, scaled down to have that norm."""
    return om_renorm_call(input, p, dim, maxnorm, out)


@om_calling(om_cov_call)
def cov(
    input: ArrayLike, *, correction: Int = 1, fweights: ArrayLike | None = None,
    aweights: ArrayLike | None = None, out: Array | None = None
) -> Array:
    """The covariances of variables, which are rows, over observations, which are columns; 0-dim for one
    variable. fweights says how often each observation was made, and aweights how much it counts.
    """
    return om_cov_call(input, correction, fweights, aweights, out)


@om_calling(om_corrcoef_call)
def corrcoef(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Pearson's correlations of variables, which are rows, over observations, which are columns; 0-dim for one variable."""
    return om_corrcoef_call(input, out)


@om_calling(om_trapezoid__x_call)
def trapezoid__x(y: ArrayLike, x: ArrayLike, *, dim: Int = -1, out: Array | None = None) -> Array:
    """The integral along dim of samples y at points x, by the trapezoid rule. x is a vector, or is broadcast with y."""
    return om_trapezoid__x_call(y, x, dim, out)


@om_calling(om_trapezoid__dx_call)
def trapezoid__dx(
    y: ArrayLike, *, dx: Scalar = 1.0, dim: Int = -1, out: Array | None = None
) -> Array:
    """The same for points that are dx apart."""
    return om_trapezoid__dx_call(y, dx, dim, out)


@om_calling(om_cumulative_trapezoid__x_call)
def cumulative_trapezoid__x(
    y: ArrayLike, x: ArrayLike, *, dim: Int = -1, out: Array | None = None
) -> Array:
    """As `trapezoid`, from the first point to each of the others."""
    return om_cumulative_trapezoid__x_call(y, x, dim, out)


@om_calling(om_cumulative_trapezoid__dx_call)
def cumulative_trapezoid__dx(
    y: ArrayLike, *, dx: Scalar = 1.0, dim: Int = -1, out: Array | None = None
) -> Array:
    """The same for points that are dx apart."""
    return om_cumulative_trapezoid__dx_call(y, dx, dim, out)


@om_calling(om_gradient__even_call)
def gradient__even(
    input: ArrayLike, *, spacing: ArrayLike | None = None, dim: Ints | None = None,
    edge_order: Int = 1
) -> tuple[Array, ...]:
    """The slopes of samples along each of these axes, or of all: by central differences inside, and at
    the ends by one-sided ones of this order. spacing is the distance between samples, by default 1.
    """
    return om_gradient__even_call(input, spacing, dim, edge_order)


@om_calling(om_gradient__each_call)
def gradient__each(
    input: ArrayLike, *, spacing: Arrays, dim: Ints | None = None, edge_order: Int = 1
) -> tuple[Array, ...]:
    """The same where spacing has, for each axis, a distance or a vector of the points at which the samples lie."""
    return om_gradient__each_call(input, spacing, dim, edge_order)


@om_calling(om_histogramdd__counts_call)
def histogramdd__counts(
    input: ArrayLike, bins: Ints, range: Floats | None = None, weight: ArrayLike | None = None,
    density: bool = False
) -> tuple[Array, ...]:
    """As `histogram`, for points whose coordinates lie along the last axis. bins is the number of bins on
    every axis or on each, and range has both ends of each axis in turn. The list holds the
    histogram and then each axis's edges; `om.histogramdd` gives them as `(hist, bin_edges)`.
    """
    return om_histogramdd__counts_call(input, bins, range, weight, density)


@om_calling(om_histogramdd__edges_call)
def histogramdd__edges(
    input: ArrayLike, *, edges: Arrays, weight: ArrayLike | None = None, density: bool = False
) -> tuple[Array, ...]:
    """The same between the given edges of each axis, which must be in order. `om.histogramdd` takes them as bins."""
    return om_histogramdd__edges_call(input, edges, weight, density)


om__random_choose = om_chooser(
    '_random', (_random__below, 't i?', '_random(Tensor self, int? to=None) -> Tensor'),
    (_random__between, 't i i?', '_random(Tensor self, int from_, int? to) -> Tensor')
)


@om_choosing(om__random_choose)
def _random(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    _random(Tensor self, int? to=None) -> Tensor
        Random integers from 0 up to but without `to`, or as far as the dtype holds every integer.

    _random(Tensor self, int from_, int? to) -> Tensor
        The same, from `from_`.
    """
    return om__random_choose(args, kwargs)(*args, **kwargs)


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


om_randint_like_choose = om_chooser(
    'randint_like',
    (
        randint_like__below, 't i d?',
        'randint_like(Tensor input, int high, *, ScalarType? dtype=None) -> Tensor'
    ),
    (
        randint_like__between, 't i i d?',
        'randint_like(Tensor input, int low, int high, *, ScalarType? dtype=None) -> Tensor'
    )
)


@om_choosing(om_randint_like_choose)
def randint_like(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    randint_like(Tensor input, int high, *, ScalarType? dtype=None) -> Tensor
        Random integers from 0 up to but without high, in the input's shape, and by default its dtype.

    randint_like(Tensor input, int low, int high, *, ScalarType? dtype=None) -> Tensor
        The same, from low.
    """
    return om_randint_like_choose(args, kwargs)(*args, **kwargs)


om_normal_choose = om_chooser(
    'normal', (normal__tensors, 't t?', 'normal(Tensor mean, Tensor? std=None) -> Tensor'),
    (
        normal__sized, 'n n il d?',
        'normal(float mean, float std, int[] size, *, ScalarType? dtype=None) -> Tensor'
    )
)


@om_choosing(om_normal_choose)
def normal(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    normal(Tensor mean, Tensor? std=None) -> Tensor
        A normal random number for each mean and std, which broadcast. std is 1 by default. Their
        gradients are 0: write `mean + std * randn_like(mean)` to differentiate a sample.

    normal(float mean, float std, int[] size, *, ScalarType? dtype=None) -> Tensor
        An array of numbers from one normal distribution. The dtype is float32 unless it is given.
    """
    return om_normal_choose(args, kwargs)(*args, **kwargs)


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


om_linalg_pinv_choose = om_chooser(
    'linalg.pinv',
    (
        linalg_pinv__tolerances, 't t? t? b',
        'linalg.pinv(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor'
    ),
    (
        linalg_pinv__rcond, 't t b',
        'linalg.pinv(Tensor input, Tensor rcond, bool hermitian=False) -> Tensor'
    )
)


@om_choosing(om_linalg_pinv_choose)
def linalg_pinv(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    linalg.pinv(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
        The pseudoinverse. A singular value counts as 0 up to atol, or up to rtol times the largest. rtol is
        max(m, n) roundings by default, or 0 beside a positive atol. With `hermitian`, only the lower triangle is read.

    linalg.pinv(Tensor input, Tensor rcond, bool hermitian=False) -> Tensor
        The same, with rtol by its older name.
    """
    return om_linalg_pinv_choose(args, kwargs)(*args, **kwargs)


om_linalg_matrix_rank_choose = om_chooser(
    'linalg.matrix_rank',
    (
        linalg_matrix_rank__tolerances, 't t? t? b',
        'linalg.matrix_rank(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor'
    ),
    (
        linalg_matrix_rank__tol, 't t b',
        'linalg.matrix_rank(Tensor input, Tensor tol, bool hermitian=False) -> Tensor'
    )
)


@om_choosing(om_linalg_matrix_rank_choose)
def linalg_matrix_rank(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    linalg.matrix_rank(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
        How many singular values `pinv` would keep. A matrix that is not finite raises `LinAlgError`.

    linalg.matrix_rank(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
        How many singular values are above tol.
    """
    return om_linalg_matrix_rank_choose(args, kwargs)(*args, **kwargs)


om_linalg_matrix_norm_choose = om_chooser(
    'linalg.matrix_norm',
    (
        linalg_matrix_norm__named, 't s il b d?',
        'linalg.matrix_norm(Tensor input, Enum[fro|nuc] ord=fro, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor'
    ),
    (
        linalg_matrix_norm__ord, 't n il b d?',
        'linalg.matrix_norm(Tensor input, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor'
    )
)


@om_choosing(om_linalg_matrix_norm_choose)
def linalg_matrix_norm(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    linalg.matrix_norm(Tensor input, Enum[fro|nuc] ord=fro, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
        The Frobenius norm of the matrices on dim, or the sum of their singular values.

    linalg.matrix_norm(Tensor input, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
        For an ord of 1 the largest sum of magnitudes in a column, for inf that in a row, and for 2 the largest
        singular value. A negative ord gives the smallest instead.
    """
    return om_linalg_matrix_norm_choose(args, kwargs)(*args, **kwargs)


om_linalg_norm_choose = om_chooser(
    'linalg.norm',
    (
        linalg_norm__ord, 't n? il? b d?',
        'linalg.norm(Tensor input, Scalar? ord=None, int[]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor'
    ),
    (
        linalg_norm__named, 't s il? b d?',
        'linalg.norm(Tensor input, Enum[fro|nuc] ord, int[]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor'
    )
)


@om_choosing(om_linalg_norm_choose)
def linalg_norm(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    linalg.norm(Tensor input, Scalar? ord=None, int[]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
        The `vector_norm` over one dim, or the `matrix_norm` over two. With no ord it is the 2-norm of their elements, or of all.

    linalg.norm(Tensor input, Enum[fro|nuc] ord, int[]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
        The `matrix_norm` of that name.
    """
    return om_linalg_norm_choose(args, kwargs)(*args, **kwargs)


om_linalg_cond_choose = om_chooser(
    'linalg.cond',
    (linalg_cond__ord, 't n?', 'linalg.cond(Tensor input, Scalar? p=None) -> Tensor'),
    (linalg_cond__named, 't s', 'linalg.cond(Tensor input, Enum[fro|nuc] p) -> Tensor')
)


@om_choosing(om_linalg_cond_choose)
def linalg_cond(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    linalg.cond(Tensor input, Scalar? p=None) -> Tensor
        The `matrix_norm` of order p, or 2, times that of the inverse. A singular matrix gives inf, or 0 for -2.

    linalg.cond(Tensor input, Enum[fro|nuc] p) -> Tensor
        The same for the norm of that name.
    """
    return om_linalg_cond_choose(args, kwargs)(*args, **kwargs)


om_adaptive_max_pool1d_choose = om_chooser(
    'adaptive_max_pool1d',
    (
        adaptive_max_pool1d__values, 't il 0',
        'adaptive_max_pool1d(Tensor input, int[1] output_size, bool[False] return_indices=False) -> Tensor'
    ),
    (
        adaptive_max_pool1d__indices, 't il 1',
        'adaptive_max_pool1d(Tensor input, int[1] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)'
    )
)


@om_choosing(om_adaptive_max_pool1d_choose)
def adaptive_max_pool1d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    adaptive_max_pool1d(Tensor input, int[1] output_size, bool[False] return_indices=False) -> Tensor
        The largest elements of windows that divide the last axis into this many.

    adaptive_max_pool1d(Tensor input, int[1] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
        The same, and where each is in its channel, in row-major order.
    """
    return om_adaptive_max_pool1d_choose(args, kwargs)(*args, **kwargs)


om_adaptive_max_pool3d_choose = om_chooser(
    'adaptive_max_pool3d',
    (
        adaptive_max_pool3d__values, 't il 0',
        'adaptive_max_pool3d(Tensor input, int?[3] output_size, bool[False] return_indices=False) -> Tensor'
    ),
    (
        adaptive_max_pool3d__indices, 't il 1',
        'adaptive_max_pool3d(Tensor input, int?[3] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)'
    )
)


@om_choosing(om_adaptive_max_pool3d_choose)
def adaptive_max_pool3d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    adaptive_max_pool3d(Tensor input, int?[3] output_size, bool[False] return_indices=False) -> Tensor
        The largest elements of windows that divide the last three axes into these sizes.

    adaptive_max_pool3d(Tensor input, int?[3] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
        The same, and where each is in its channel, in row-major order.
    """
    return om_adaptive_max_pool3d_choose(args, kwargs)(*args, **kwargs)


om_ctc_loss_choose = om_chooser(
    'ctc_loss',
    (
        ctc_loss__tensors, 't t t t i s b',
        'ctc_loss(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, Enum[none|mean|sum] reduction=mean, bool zero_infinity=False) -> Tensor'
    ),
    (
        ctc_loss__lists, 't t il il i s b',
        'ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, Enum[none|mean|sum] reduction=mean, bool zero_infinity=False) -> Tensor'
    )
)


@om_choosing(om_ctc_loss_choose)
def ctc_loss(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    ctc_loss(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, Enum[none|mean|sum] reduction=mean, bool zero_infinity=False) -> Tensor
        Minus the log of the summed probability of every alignment of each sequence with its target; or
        the sum; or the mean of each over its target's length. log_probs is (frames, batch, classes) or
        (frames, classes). targets has a padded row for each sequence, or all their labels end to end. A
        target that cannot be aligned gives inf, or with zero_infinity, 0 and no gradient. The gradient is
        that of log_probs as given, which need not be normalised.

    ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, Enum[none|mean|sum] reduction=mean, bool zero_infinity=False) -> Tensor
        The same, with the lengths as lists.
    """
    return om_ctc_loss_choose(args, kwargs)(*args, **kwargs)


om_atleast_3d_choose = om_chooser(
    'atleast_3d', (atleast_3d__one, 't', 'atleast_3d(Tensor(a) input) -> Tensor(a)'),
    (atleast_3d__several, 'tl', 'atleast_3d(Tensor(a)... tensors) -> Tensor(a)[]')
)


@om_choosing(om_atleast_3d_choose)
def atleast_3d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    atleast_3d(Tensor(a) input) -> Tensor(a)
        A view with at least three axes. A vector lies along the second, and a matrix along the first two.

    atleast_3d(Tensor(a)... tensors) -> Tensor(a)[]
        The same for each of several.
    """
    return om_atleast_3d_choose(args, kwargs)(*args, **kwargs)


om_trapezoid_choose = om_chooser(
    'trapezoid', (trapezoid__x, 't t i', 'trapezoid(Tensor y, Tensor x, *, Dim dim=-1) -> Tensor'),
    (trapezoid__dx, 't n i', 'trapezoid(Tensor y, *, float dx=1, Dim dim=-1) -> Tensor')
)


@om_choosing(om_trapezoid_choose)
def trapezoid(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    trapezoid(Tensor y, Tensor x, *, Dim dim=-1) -> Tensor
        The integral along dim of samples y at points x, by the trapezoid rule. x is a vector, or is broadcast with y.

    trapezoid(Tensor y, *, float dx=1, Dim dim=-1) -> Tensor
        The same for points that are dx apart.
    """
    return om_trapezoid_choose(args, kwargs)(*args, **kwargs)


om_cumulative_trapezoid_choose = om_chooser(
    'cumulative_trapezoid',
    (
        cumulative_trapezoid__x, 't t i',
        'cumulative_trapezoid(Tensor y, Tensor x, *, Dim dim=-1) -> Tensor'
    ),
    (
        cumulative_trapezoid__dx, 't n i',
        'cumulative_trapezoid(Tensor y, *, float dx=1, Dim dim=-1) -> Tensor'
    )
)


@om_choosing(om_cumulative_trapezoid_choose)
def cumulative_trapezoid(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    cumulative_trapezoid(Tensor y, Tensor x, *, Dim dim=-1) -> Tensor
        As `trapezoid`, from the first point to each of the others.

    cumulative_trapezoid(Tensor y, *, float dx=1, Dim dim=-1) -> Tensor
        The same for points that are dx apart.
    """
    return om_cumulative_trapezoid_choose(args, kwargs)(*args, **kwargs)


om_gradient_choose = om_chooser(
    'gradient',
    (
        gradient__even, 't t? il? i',
        'gradient(Tensor input, *, Tensor? spacing=None, int[]? dim=None, int edge_order=1) -> Tensor[]'
    ),
    (
        gradient__each, 't l il? i',
        'gradient(Tensor input, *, Tensor[] spacing, int[]? dim=None, int edge_order=1) -> Tensor[]'
    )
)


@om_choosing(om_gradient_choose)
def gradient(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    gradient(Tensor input, *, Tensor? spacing=None, int[]? dim=None, int edge_order=1) -> Tensor[]
        The slopes of samples along each of these axes, or of all: by central differences inside, and at
        the ends by one-sided ones of this order. spacing is the distance between samples, by default 1.

    gradient(Tensor input, *, Tensor[] spacing, int[]? dim=None, int edge_order=1) -> Tensor[]
        The same where spacing has, for each axis, a distance or a vector of the points at which the samples lie.
    """
    return om_gradient_choose(args, kwargs)(*args, **kwargs)


om_histogramdd_choose = om_chooser(
    'histogramdd',
    (
        histogramdd__counts, 't il nl? t? b',
        'histogramdd(Tensor input, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]'
    ),
    (
        histogramdd__edges, 't l t? b',
        'histogramdd(Tensor input, *, Tensor[] edges, Tensor? weight=None, bool density=False) -> Tensor[]'
    )
)


@om_choosing(om_histogramdd_choose)
def histogramdd(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    histogramdd(Tensor input, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]
        As `histogram`, for points whose coordinates lie along the last axis. bins is the number of bins on
        every axis or on each, and range has both ends of each axis in turn. The list holds the
        histogram and then each axis's edges; `om.histogramdd` gives them as `(hist, bin_edges)`.

    histogramdd(Tensor input, *, Tensor[] edges, Tensor? weight=None, bool density=False) -> Tensor[]
        The same between the given edges of each axis, which must be in order. `om.histogramdd` takes them as bins.
    """
    return om_histogramdd_choose(args, kwargs)(*args, **kwargs)
