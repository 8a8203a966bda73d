# yaml-language-server: $schema=regreport.schema.json
# A path analysis with two mediators in series. 123 students read an article on a coming sugar shortage, and were told
# at random that it would be on the front page or inside the paper (Tal-Or, Cohen, Tsfati and Gunther, 2010).
title:
  id: Pengaruh Letak Berita terhadap Niat Membeli melalui Kepentingan Isu dan Dugaan Pengaruh Media
  en: How an article’s placement bears on the intention to buy
language: [id, en]

data:
  path: data/media.csv
  labels:
    cond:
      id: letak di halaman depan
      en: front-page placement
    import:
      id: kepentingan isu
      en: perceived importance
    pmi:
      id: dugaan pengaruh media
      en: presumed media influence
    reaction:
      id: niat membeli
      en: intention to buy

models:                        # an equation for each mediator, and one for the outcome
  sub1: import ~ cond
  sub2: pmi ~ cond + import
  sub3: reaction ~ cond + import + pmi

path_analysis: [sub1, sub2, sub3]

hypotheses:
  H1:
    route: cond -> reaction    # the direct effect
    direction: positive
  H2:
    route: cond -> import -> reaction
    direction: positive
  H3:
    route: cond -> pmi -> reaction
    direction: positive
  H4:
    route: cond -> import -> pmi -> reaction
    direction: positive

report:
  template: thesis
  formats: [html, pdf]
  r_code: true
