"""Statistics of 2 GB of numbers, on two Dask workers that may each hold 400 MB."""

import dask
import dask.array as da
import numpy as np
from distributed import Client, LocalCluster

import opmill as om


def main() -> None:
    options = {"host": "127.0.0.1", "dashboard_address": None, "memory_limit": "400MB"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster, Client(cluster):
        # Any Dask array will do, such as one from da.from_zarr.
        noise = da.random.default_rng(0).standard_normal(
            (500_000, 1000), (5000, 1000), dtype=np.float32
        )
        scores = om.add(om.mul(noise, 15), 100)
        (deviation, mean), counts = dask.compute(om.std_mean(scores), om.histc(scores, 6, 55, 145))
    print(f"{scores.nbytes / 1e9:.0f} GB: mean {mean:.2f}, standard deviation {deviation:.2f}")
    for low, count in zip(range(55, 145, 15), counts, strict=True):
        print(f"{low:4} to {low + 15:3} {count / scores.size:7.2%}")


if __name__ == "__main__":
    main()
