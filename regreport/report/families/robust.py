from regreport.report.families.base import Family
from regreport.report.families.linear import LINEAR

ROBUST: Family = LINEAR
