# Shapes of attention.

- define: attention_batch(query, key, value, mask, shares_heads)
  doc: Checks attention's operands, and gives the axes before the last two of its result.
  expression: |
    batches = [_attention_batch(tensor, query, shares_heads) for tensor in (query, key, value)]
    _ = _matching_size(query, query.ndim - 1, key, key.ndim - 1)
    length = _matching_size(key, key.ndim - 2, value, value.ndim - 2)
    batch = broadcast(*batches)
    _ = expands_to((*batch, query.shape[-2], length), mask)
    batch

- define: _attention_batch(tensor, query, shares_heads)
  require:
    - tensor.ndim >= 2 + shares_heads: "{tensor} has shape {tensor.shape}, but needs {2 + shares_heads} or more dims"
    - not shares_heads or tensor.shape[-3] == query.shape[-3] or tensor.shape[-3] and query.shape[-3] % tensor.shape[-3] == 0:
        "{tensor} has {tensor.shape[-3]} heads, which must divide the {query.shape[-3]} of {query}"
  raises: ShapeError
  expression: (*tensor.shape[:-3], query.shape[-3]) if shares_heads else tensor.shape[:-2]
