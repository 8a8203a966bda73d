panel_fit:
  one_page:
    lead:
      up: Within the same {inside}, {y} tends to be higher with higher {up}.
      down: Within the same {inside}, {y} tends to be lower with higher {down}.
      both: Within the same {inside}, {y} tends to be higher with higher {up}, and lower with higher {down}.
    lead_held:
      up: Within the same {inside}, {y} tends to be higher with higher {up}, other things equal.
      down: Within the same {inside}, {y} tends to be lower with higher {down}, other things equal.
      both: Within the same {inside}, {y} tends to be higher with higher {up}, and lower with higher {down}, other things equal.
