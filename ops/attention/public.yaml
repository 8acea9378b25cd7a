# ---- Attention

- func: scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
  doc: |
    softmax(query @ key.T * scale + attn_mask) @ value over the last two axes, in blocks, so that
    memory is linear in the lengths. scale is 1 / sqrt(features) unless given. A bool mask says which
    keys a query sees, and is_causal hides from query i the keys after i. A query that sees no key
    gives zeros. What a key or value holds, even NaN, reaches no result or gradient of a query that
    False, -inf or is_causal hides it from. With enable_gqa, neighbouring heads of the query share a
    head of the key and value.
  shape: >
    (*attention_batch(query, key, value, attn_mask, enable_gqa), query.shape[-2], value.shape[-1])
    where usual = 1 / sqrt(max((1, *query.shape[-1:])))
  require:
    - attn_mask is None or attn_mask.dtype in (bool, float32, T): the mask must be bool, float32 or the query's dtype
    - 0 <= dropout_p <= 1
  scalar_check: false
  empty: run
  dtype: same(query, key, value) in floating; attn_mask in bool | floating
  composite: |
    seed = randint(2**62, ()) if dropout_p else None
    _scaled_dot_product_attention(query, key, value, attn_mask, seed, dropout_p, usual if scale is None else scale, is_causal, enable_gqa)[0]
  grad: auto
