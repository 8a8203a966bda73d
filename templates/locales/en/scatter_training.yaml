scatter:
  training:
    caption: "{caption} (training rows)"
    about: The figure and its reading use the training rows alone.
