"""What every layer needs: errors, findings, limits, seeds, schemas and safe writes."""
