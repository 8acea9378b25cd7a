"""Random kernels with no undefined behaviour, to compare the generator's copies with.

Each reads `a` and `b`, of which each item has its own, and `c`, which all share.
"""

import random

SCALARS = ("x", "y", "z")


class KernelWriter:
    """`own` is an accessor's indices, with `{}` for the position along `n`."""

    def __init__(self, seed, is_floating, own="{}", may_diverge=True):
        self.random, self.is_floating = random.Random(seed), is_floating
        self.own, self.may_diverge = own, may_diverge
        self.indices = []

    def pick(self, *choices):
        choice = self.random.choice(choices)
        return choice() if callable(choice) else choice

    def index(self):
        at = self.pick("0", "n - 1", "u % n", *self.indices * 3)
        return self.pick(at, at, at, f"n - 1 - ({at})")

    def element(self, tensor):
        return f"{tensor}({self.own.format(self.index())})"

    def place(self):
        return self.pick(
            *SCALARS * 2,
            lambda: f"row[{self.index()}]",
            lambda: f"*(other + {self.index()})",
            lambda: f"few[({self.index()}) & 3]",
        )

    def leaf(self):
        return self.pick(
            *[self.place] * 4,
            lambda: self.element("a"),
            lambda: self.element("b"),
            lambda: f"c({self.index()})",
            lambda: f"c({self.element('a')} > 0 ? 0 : n - 1)",
            lambda: self.pick("1", "2", "(T)u", "(T)k", "table[u & 1]", "'a'", "0x10"),
            lambda: self.pick("-0.0f", ".5", "1e-1f") if self.is_floating else "3",
        )

    def value(self, depth=2):
        """Mostly without brackets, so that precedence decides."""
        if not depth:
            return self.leaf()
        p, q, r = (self.value(self.random.randrange(depth)) for _ in "pqr")
        operator = self.pick(*"+-*+-", "<", "==", ">=", "&&", "||")
        typed = (f"{p} / {q}", f"fmin({p}, (T)({q}))", f"fmaxf({p}, {q})", f"sqrt(fabs((T)({p})))")
        if not self.is_floating:
            typed = (f"{p} ^ {q}", f"{p} & {q} | {r}", f"({p}) >> 1", f"~{p}", f"({p}) % 7")
        return self.pick(
            *[f"{p} {operator} {q}"] * 4,
            f"{p} - ({q} {operator} {r})",
            f"{p} < {q} ? {r} : {self.leaf()}",
            f"{self.pick('min', 'max')}((T)({p}), (T)({q}))",
            f"- {p} /* ; */",
            f"({p}, {q})",
            f"!({p})",
            self.pick(*typed),
        )

    def test(self):
        return self.pick(
            lambda: f"{self.value(1)} > {self.leaf()}",
            lambda: f"{self.element('a')} < {self.leaf()}",
            lambda: f"{self.pick('u', *self.indices)} % 3 == 1",
        )

    def assignment(self):
        return self.pick(
            *[lambda: f"{self.place()} {self.pick('=', '+=', '-=')} {self.value()};"] * 5,
            lambda: f"x = y = {self.value(1)}, z++; // z = 0;\n",
            lambda: self.pick("k++;", "k += x > y;", "u++;", "u += 2;"),
        )

    def loop(self, depth):
        i = self.pick("i", "j")  # so that one may hide another
        head = self.pick(
            f"for (int64_t {i} = 0; {i} < n; {i}++)",
            f"for (int {i} = n - 1; {i} >= 0; {i} -= 2)",
            f"for (int64_t {i} = n; {i}--;)",
        )
        self.indices.append(i)
        jumps = ("continue", "continue", "break") if self.may_diverge else ("continue",)
        jump = self.pick("", "", lambda: f"if ({self.test()}) {self.pick(*jumps)};")
        body = f"{self.statements(depth)} {jump} {self.assignment()}"
        self.indices.pop()
        return f"{head} {{ {body} }}"

    def divergent(self, depth):
        body, test = self.statements(min(depth, 1)), self.test()
        return self.pick(
            f"for (int t = 0; t < 5 && ({test}); t++) {{ {body} k++; }}",
            f"{{ int t = 0; do {{ {body} }} while (++t < 4 && ({test})); k += t; }}",
            f"{{ int t = 0; while (t++ < 6) {{ if ({test}) continue; {body} if (x) break; }} }}",
        )

    def statement(self, depth):
        if not depth:
            return self.assignment()
        inner = depth - 1
        return self.pick(
            *[self.assignment] * 3,
            *[lambda: self.loop(inner)] * 4,
            *[lambda: self.divergent(inner)] * self.may_diverge,
            lambda: f"if ({self.test()}) {{ {self.statements(inner)} }}",
            lambda: f"if ({self.test()}) if (x < z) {self.assignment()} else {self.assignment()}",
            lambda: f"if ({self.test()}) {self.assignment()} else {{ {self.statements(inner)} }}",
            lambda: f"{{ T w = {self.value(1)}, x = w; {self.statements(inner)} y += x; }}",
            lambda: self.pick(
                "{ T *const old = row; row = other; other = old; }",
                "memcpy(row, other, n * sizeof(T));",
                "memmove(row + 1, row, sizeof(T) * (n - 1));",
                "memset(few, 0, 2 * sizeof(T));",
            ),
        )

    def statements(self, depth):
        return " ".join([self.statement(depth) for _ in range(self.random.randint(1, 2))])

    def kernel(self):
        """Its whole state goes to `out`, which has 2 n + 9 elements for each item."""
        a, b = (f"{tensor}({self.own.format('i')})" for tensor in "ab")
        first, second = (f"out({self.own.format(at)})" for at in ("i", "n + i"))
        state = [*SCALARS, "k", "u", *(f"few[{at}]" for at in range(4))]
        ends = [f"out({self.own.format(f'2 * n + {at}')}) = {x};" for at, x in enumerate(state)]
        return f"""
            static const int table[] = {{3, -1,}};
            T *row = scratch(T, n), *other = scratch(T, n), few[4] = {{0}}, x = 1, y = 0, z = c(0);
            int64_t u = 0, k = 0;
            for (int64_t i = 0; i < n; i++) row[i] = {a}, other[i] = {b};
            {" ".join([self.statement(3) for _ in range(3)])}
            for (int64_t i = 0; i < n; i++) {first} = row[i], {second} = other[i];
            {" ".join(ends)}
        """
