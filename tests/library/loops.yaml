- define: collatz_steps(start, most)
  expression: |
    n, steps = start, 0
    for k in range(most):
      if n == 1:
        break
      n = n // 2 if n % 2 == 0 else 3 * n + 1
      steps = k + 1
    steps

- define: fibonacci_pair(count)
  expression: |
    a, b = 0, 1
    for _ in range(count):
      a, b = b, a + b
    a, b

- func: kepler(Tensor M, Tensor e) -> Tensor
  shape: broadcast(M, e)
  scalar_check: scalar(M, e)
  empty: skip
  dtype: promote(M, e) in float64
  pointwise: |
    E = M
    for _ in range(8):
      step = (E - e * sin(E) - M) / (1 - e * cos(E))
      E = E - step
      if abs(step) < 1e-3:
        break
    E
  grad: auto

- func: series(Tensor x, int terms=5) -> Tensor
  shape: x.shape
  scalar_check: scalar(x)
  empty: skip
  dtype: x in float32
  pointwise: |
    total, term = 0, 1
    for k in range(1, min(terms, 12) + 1):
      total = total + term
      term = term * x / k
    total
  grad: auto

- func: collatz(Tensor start, int most=1000) -> Tensor
  shape: start.shape
  scalar_check: scalar(start)
  empty: skip
  dtype: start in int64
  pointwise: collatz_steps(start, most)

- func: fibonacci(Tensor n) -> Tensor
  shape: n.shape
  scalar_check: scalar(n)
  empty: skip
  dtype: n in float64
  pointwise: |
    low, _ = fibonacci_pair(int64(n))
    low if not n > 90 else inf

- func: nested(Tensor start, Tensor stop) -> (Tensor total, Tensor last)
  shape: broadcast(start, stop)
  scalar_check: scalar(start, stop)
  empty: skip
  dtype: promote(start, stop) in int8 -> int64, int64
  pointwise: |
    total, i, found = 0, -1, false
    for i in range(start, stop, -3):
      for j in range(i, 5):
        if i * j > 200:
          total, found = total + 1000, true
          break
        total = total + i * j
    total, -i if found else i

- func: shares(Tensor total, Tensor parts) -> Tensor
  shape: broadcast(total, parts)
  scalar_check: scalar(total, parts)
  empty: skip
  dtype: promote(total, parts) in int32
  pointwise: |
    left = total
    for k in range(parts):
      left = left - left // (4 - k) + 1 // parts
    left

- func: escape(Tensor c) -> (Tensor z, Tensor rounds)
  shape: c.shape
  scalar_check: scalar(c)
  empty: skip
  dtype: c in complex128 -> T, int64
  pointwise: |
    z, rounds = 0, 0
    for _ in range(12):
      if real(z) > 2:
        break
      z, rounds = z * z + c, rounds + 1
    z, rounds
