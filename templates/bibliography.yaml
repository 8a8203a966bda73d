# The works that the theory section can cite, in APA style. A sentence cites one by its key: "({akaike})".
# An article has `journal`, `volume` and `pages`; a book has `publisher`, and may have `edition`.
aiken: {authors: "Aiken, L. S.; West, S. G.", year: 1991, title: "Multiple regression: Testing and interpreting interactions", publisher: Sage}
akaike: {authors: "Akaike, H.", year: 1974, title: A new look at the statistical model identification, journal: IEEE Transactions on Automatic Control, volume: 19, issue: 6, pages: 716–723}
allen: {authors: "Allen, D. M.", year: 1974, title: The relationship between variable selection and data augmentation and a method for prediction, journal: Technometrics, volume: 16, issue: 1, pages: 125–127}
anderson: {authors: "Anderson, T. W.; Darling, D. A.", year: 1954, title: A test of goodness of fit, journal: Journal of the American Statistical Association, volume: 49, issue: 268, pages: 765–769}
arellano: {authors: "Arellano, M.", year: 1987, title: Computing robust standard errors for within-groups estimators, journal: Oxford Bulletin of Economics and Statistics, volume: 49, issue: 4, pages: 431–434}
baltagi: {authors: "Baltagi, B. H.", year: 2005, title: Econometric analysis of panel data, edition: 3, publisher: Wiley}
baron: {authors: "Baron, R. M.; Kenny, D. A.", year: 1986, title: "The moderator–mediator variable distinction in social psychological research: Conceptual, strategic, and statistical considerations", journal: Journal of Personality and Social Psychology, volume: 51, issue: 6, pages: 1173–1182}
bartlett: {authors: "Bartlett, M. S.", year: 1937, title: Properties of sufficiency and statistical tests, journal: "Proceedings of the Royal Society of London, Series A", volume: 160, issue: 901, pages: 268–282}
belsley: {authors: "Belsley, D. A.; Kuh, E.; Welsch, R. E.", year: 1980, title: "Regression diagnostics: Identifying influential data and sources of collinearity", publisher: Wiley}
box: {authors: "Box, G. E. P.; Cox, D. R.", year: 1964, title: An analysis of transformations, journal: "Journal of the Royal Statistical Society, Series B", volume: 26, pages: 211–252}
breusch: {authors: "Breusch, T. S.", year: 1978, title: Testing for autocorrelation in dynamic linear models, journal: Australian Economic Papers, volume: 17, pages: 334–355}
breusch_pagan: {authors: "Breusch, T. S.; Pagan, A. R.", year: 1979, title: A simple test for heteroscedasticity and random coefficient variation, journal: Econometrica, volume: 47, issue: 5, pages: 1287–1294}
breusch_pagan_lm: {authors: "Breusch, T. S.; Pagan, A. R.", year: 1980, title: The Lagrange multiplier test and its applications to model specification in econometrics, journal: The Review of Economic Studies, volume: 47, issue: 1, pages: 239–253}
cameron_trivedi: {authors: "Cameron, A. C.; Trivedi, P. K.", year: 2013, title: Regression analysis of count data, edition: 2, publisher: Cambridge University Press}
cleveland: {authors: "Cleveland, W. S.; Devlin, S. J.", year: 1988, title: "Locally weighted regression: An approach to regression analysis by local fitting", journal: Journal of the American Statistical Association, volume: 83, issue: 403, pages: 596–610}
cochrane: {authors: "Cochrane, D.; Orcutt, G. H.", year: 1949, title: Application of least squares regression to relationships containing auto-correlated error terms, journal: Journal of the American Statistical Association, volume: 44, issue: 245, pages: 32–61}
cook: {authors: "Cook, R. D.", year: 1977, title: Detection of influential observation in linear regression, journal: Technometrics, volume: 19, issue: 1, pages: 15–18}
cook_weisberg: {authors: "Cook, R. D.; Weisberg, S.", year: 1983, title: Diagnostics for heteroscedasticity in regression, journal: Biometrika, volume: 70, issue: 1, pages: 1–10}
cronbach: {authors: "Cronbach, L. J.", year: 1951, title: Coefficient alpha and the internal structure of tests, journal: Psychometrika, volume: 16, issue: 3, pages: 297–334}
dixon: {authors: "Dixon, W. J.", year: 1950, title: Analysis of extreme values, journal: The Annals of Mathematical Statistics, volume: 21, issue: 4, pages: 488–506}
durbin: {authors: "Durbin, J.; Watson, G. S.", year: 1950, title: Testing for serial correlation in least squares regression I, journal: Biometrika, volume: 37, pages: 409–428}
firth: {authors: "Firth, D.", year: 1993, title: Bias reduction of maximum likelihood estimates, journal: Biometrika, volume: 80, issue: 1, pages: 27–38}
fox: {authors: "Fox, J.", year: 2016, title: Applied regression analysis and generalized linear models, edition: 3, publisher: Sage}
fox_monette: {authors: "Fox, J.; Monette, G.", year: 1992, title: Generalized collinearity diagnostics, journal: Journal of the American Statistical Association, volume: 87, pages: 178–183}
ghozali: {authors: "Ghozali, I.", year: 2018, title: Aplikasi analisis multivariate dengan program IBM SPSS 25, edition: 9, publisher: Badan Penerbit Universitas Diponegoro}
glejser: {authors: "Glejser, H.", year: 1969, title: A new test for heteroskedasticity, journal: Journal of the American Statistical Association, volume: 64, issue: 325, pages: 316–323}
godfrey: {authors: "Godfrey, L. G.", year: 1978, title: Testing against general autoregressive and moving average error models when the regressors include lagged dependent variables, journal: Econometrica, volume: 46, pages: 1293–1301}
goldfeld: {authors: "Goldfeld, S. M.; Quandt, R. E.", year: 1965, title: Some tests for homoscedasticity, journal: Journal of the American Statistical Association, volume: 60, issue: 310, pages: 539–547}
grubbs: {authors: "Grubbs, F. E.", year: 1950, title: Sample criteria for testing outlying observations, journal: The Annals of Mathematical Statistics, volume: 21, issue: 1, pages: 27–58}
hastie: {authors: "Hastie, T.; Tibshirani, R.; Friedman, J.", year: 2009, title: "The elements of statistical learning: Data mining, inference, and prediction", edition: 2, publisher: Springer}
hausman: {authors: "Hausman, J. A.", year: 1978, title: Specification tests in econometrics, journal: Econometrica, volume: 46, issue: 6, pages: 1251–1271}
heinze: {authors: "Heinze, G.; Schemper, M.", year: 2002, title: A solution to the problem of separation in logistic regression, journal: Statistics in Medicine, volume: 21, issue: 16, pages: 2409–2419}
hoerl: {authors: "Hoerl, A. E.; Kennard, R. W.", year: 1970, title: "Ridge regression: Biased estimation for nonorthogonal problems", journal: Technometrics, volume: 12, issue: 1, pages: 55–67}
hosmer: {authors: "Hosmer, D. W.; Lemeshow, S.; Sturdivant, R. X.", year: 2013, title: Applied logistic regression, edition: 3, publisher: Wiley}
huber: {authors: "Huber, P. J.", year: 1981, title: Robust statistics, publisher: Wiley}
jarque: {authors: "Jarque, C. M.; Bera, A. K.", year: 1987, title: A test for normality of observations and regression residuals, journal: International Statistical Review, volume: 55, issue: 2, pages: 163–172}
koenker: {authors: "Koenker, R.", year: 1981, title: A note on studentizing a test for heteroscedasticity, journal: Journal of Econometrics, volume: 17, issue: 1, pages: 107–112}
koenker_bassett: {authors: "Koenker, R.; Bassett, G.", year: 1978, title: Regression quantiles, journal: Econometrica, volume: 46, pages: 33–50}
lilliefors: {authors: "Lilliefors, H. W.", year: 1967, title: On the Kolmogorov-Smirnov test for normality with mean and variance unknown, journal: Journal of the American Statistical Association, volume: 62, issue: 318, pages: 399–402}
mackinnon: {authors: "MacKinnon, J. G.; White, H.", year: 1985, title: Some heteroskedasticity-consistent covariance matrix estimators with improved finite sample properties, journal: Journal of Econometrics, volume: 29, pages: 305–325}
mallows: {authors: "Mallows, C. L.", year: 1973, title: Some comments on Cp, journal: Technometrics, volume: 15, issue: 4, pages: 661–675}
marquardt: {authors: "Marquardt, D. W.", year: 1970, title: "Generalized inverses, ridge regression, biased linear estimation, and nonlinear estimation", journal: Technometrics, volume: 12, issue: 3, pages: 591–612}
massey: {authors: "Massey, F. J.", year: 1951, title: The Kolmogorov-Smirnov test for goodness of fit, journal: Journal of the American Statistical Association, volume: 46, issue: 253, pages: 68–78}
mccullagh: {authors: "McCullagh, P.; Nelder, J. A.", year: 1989, title: Generalized linear models, edition: 2, publisher: Chapman and Hall}
montgomery: {authors: "Montgomery, D. C.; Peck, E. A.; Vining, G. G.", year: 2012, title: Introduction to linear regression analysis, edition: 5, publisher: Wiley}
nelder: {authors: "Nelder, J. A.; Mead, R.", year: 1965, title: A simplex method for function minimization, journal: The Computer Journal, volume: 7, issue: 4, pages: 308–313}
newey: {authors: "Newey, W. K.; West, K. D.", year: 1987, title: "A simple, positive semi-definite, heteroskedasticity and autocorrelation consistent covariance matrix", journal: Econometrica, volume: 55, pages: 703–708}
park: {authors: "Park, R. E.", year: 1966, title: Estimation with heteroscedastic error terms, journal: Econometrica, volume: 34, issue: 4, pages: 888}
pedhazur: {authors: "Pedhazur, E. J.", year: 1982, title: "Multiple regression in behavioral research: Explanation and prediction", edition: 2, publisher: "Holt, Rinehart and Winston"}
pesaran: {authors: "Pesaran, M. H.", year: 2021, title: General diagnostic tests for cross-sectional dependence in panels, journal: Empirical Economics, volume: 60, issue: 1, pages: 13–50}
preacher: {authors: "Preacher, K. J.; Hayes, A. F.", year: 2008, title: Asymptotic and resampling strategies for assessing and comparing indirect effects in multiple mediator models, journal: Behavior Research Methods, volume: 40, issue: 3, pages: 879–891}
ramsey: {authors: "Ramsey, J. B.", year: 1969, title: Tests for specification errors in classical linear least-squares regression analysis, journal: "Journal of the Royal Statistical Society, Series B", volume: 31, pages: 350–371}
rousseeuw: {authors: "Rousseeuw, P. J.; Leroy, A. M.", year: 1987, title: Robust regression and outlier detection, publisher: Wiley}
schwarz: {authors: "Schwarz, G.", year: 1978, title: Estimating the dimension of a model, journal: The Annals of Statistics, volume: 6, issue: 2, pages: 461–464}
shapiro: {authors: "Shapiro, S. S.; Wilk, M. B.", year: 1965, title: An analysis of variance test for normality (complete samples), journal: Biometrika, volume: 52, issue: 3–4, pages: 591–611}
sobel: {authors: "Sobel, M. E.", year: 1982, title: Asymptotic confidence intervals for indirect effects in structural equation models, journal: Sociological Methodology, volume: 13, pages: 290–312}
spearman: {authors: "Spearman, C.", year: 1904, title: The proof and measurement of association between two things, journal: The American Journal of Psychology, volume: 15, issue: 1, pages: 72–101}
stone: {authors: "Stone, M.", year: 1974, title: Cross-validatory choice and assessment of statistical predictions, journal: "Journal of the Royal Statistical Society, Series B", volume: 36, issue: 2, pages: 111–147}
swamy: {authors: "Swamy, P. A. V. B.; Arora, S. S.", year: 1972, title: The exact finite sample properties of the estimators of coefficients in the error components regression models, journal: Econometrica, volume: 40, issue: 2, pages: 261–275}
tibshirani: {authors: "Tibshirani, R.", year: 1996, title: Regression shrinkage and selection via the lasso, journal: "Journal of the Royal Statistical Society: Series B", volume: 58, issue: 1, pages: 267–288}
venables: {authors: "Venables, W. N.; Ripley, B. D.", year: 2002, title: Modern applied statistics with S, edition: 4, publisher: Springer}
wald: {authors: "Wald, A.; Wolfowitz, J.", year: 1940, title: On a test whether two samples are from the same population, journal: The Annals of Mathematical Statistics, volume: 11, issue: 2, pages: 147–162}
white: {authors: "White, H.", year: 1980, title: A heteroskedasticity-consistent covariance matrix estimator and a direct test for heteroskedasticity, journal: Econometrica, volume: 48, issue: 4, pages: 817–838}
wooldridge: {authors: "Wooldridge, J. M.", year: 2010, title: Econometric analysis of cross section and panel data, edition: 2, publisher: MIT Press}
wright: {authors: "Wright, S.", year: 1934, title: The method of path coefficients, journal: The Annals of Mathematical Statistics, volume: 5, issue: 3, pages: 161–215}
yohai: {authors: "Yohai, V. J.", year: 1987, title: High breakdown-point and high efficiency robust estimates for regression, journal: The Annals of Statistics, volume: 15, issue: 2, pages: 642–656}
zhao: {authors: "Zhao, X.; Lynch, J. G.; Chen, Q.", year: 2010, title: "Reconsidering Baron and Kenny: Myths and truths about mediation analysis", journal: Journal of Consumer Research, volume: 37, issue: 2, pages: 197–206}
