"""The spec: YAML with positions, validated into typed models."""
