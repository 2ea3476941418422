"""The evaluation: features, each distinct row of them once, and the network that reads them."""
