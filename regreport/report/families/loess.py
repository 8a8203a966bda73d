from regreport.report.families.base import Family
from regreport.report.families.linear import LINEAR

LOESS: Family = LINEAR
