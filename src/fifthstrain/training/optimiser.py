"""SOAP (Vyas et al., 2024): Adam, in the eigenbasis of each layer's gradients.

Plans differ in faint directions of features that are strongly correlated, which Adam alone hardly
finds. No library has this for NumPy.
"""

from dataclasses import dataclass

import numpy as np

from fifthstrain.training.episode import Floats

MOMENTUM, MEMORY = 0.9, 0.995
STEPS_A_BASIS = 40
FAINTEST = 1e-7  # of a gradient that is more than an error of rounding


@dataclass
class Soap:
    """For one layer. Each `left` is about its inputs, and each `right` about its units."""

    momentum: Floats
    variance: Floats
    left: Floats
    right: Floats
    left_basis: Floats
    right_basis: Floats

    @classmethod
    def for_layer(cls, inputs: int, units: int) -> "Soap":
        sums = [(inputs, units)] * 2 + [(inputs, inputs), (units, units)]
        bases = [np.eye(size, dtype=np.float32) for size in (inputs, units)]
        return cls(*(np.zeros(shape, np.float32) for shape in sums), *bases)

    def direction(self, gradient: Floats, step: int) -> Floats:
        """Steps count from 1. Until it has a basis and knows the noise there, it only watches."""
        self.momentum += (1 - MOMENTUM) * (gradient - self.momentum)
        self.left += (1 - MEMORY) * (gradient @ gradient.T - self.left)
        self.right += (1 - MEMORY) * (gradient.T @ gradient - self.right)
        if step % STEPS_A_BASIS == 0:
            self.left_basis = np.linalg.eigh(self.left).eigenvectors
            self.right_basis = np.linalg.eigh(self.right).eigenvectors
        if step < STEPS_A_BASIS:
            return np.zeros_like(gradient)
        left, right = self.left_basis, self.right_basis
        share = max(1 - MEMORY, 1 / (1 + step - STEPS_A_BASIS))
        self.variance += share * ((left.T @ gradient @ right) ** 2 - self.variance)
        scaled = left.T @ self.momentum @ right / (np.sqrt(self.variance) + FAINTEST)
        warmth = np.float32(min(1, step / STEPS_A_BASIS - 1))
        direction: Floats = warmth * (left @ scaled @ right.T).astype(np.float32)
        return direction
