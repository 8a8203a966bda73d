# Among other decisions, each gives its own reason.
hypotheses:
  decisions:
    among:
      supported:
        one: The result agrees with {tag}, which is supported.
        many: The results agree with {tag}, which are supported.
      not_significant:
        one: The test of {tag} is not significant, so that hypothesis is not supported.
        many: The tests of {tag} are not significant, so those hypotheses are not supported.
