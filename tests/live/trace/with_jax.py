"""Takes compiled gradient steps, and prints every loss exactly."""

import os

os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
os.environ["XLA_FLAGS"] = "--xla_gpu_autotune_level=0"  # tuning picks kernels by the clock

import jax  # noqa: E402
import jax.numpy as jnp  # noqa: E402

assert jax.default_backend() == "gpu"


@jax.jit
def step(weights, inputs):
    loss, gradient = jax.value_and_grad(lambda w: jnp.mean(jnp.tanh(inputs @ w) ** 2))(weights)
    return weights - 0.1 * gradient, loss


inputs = jnp.sin(jnp.arange(128 * 64.0)).reshape(128, 64)
weights = jnp.ones((64, 8))
for _ in range(20):
    weights, loss = step(weights, inputs)
    print(float(loss).hex())
