import pytest

from regreport.core.natural_order import natural_order


@pytest.mark.parametrize(
    "levels",
    [
        ["Kurang dari 2 jam", "2-4 jam", "4-6 jam", "Lebih dari 6 jam"],
        ["< 20", "20-25", "26-30", "> 30"],
        ["< Rp1.000.000", "Rp1.000.000 - Rp2.500.000", "> Rp2.500.000"],
        ["500 ribu - 1 juta", "1-2,5 juta", "2,5 juta ke atas"],
        ["Belum pernah", "< 6 bulan", "6-12 bulan", "1-2 tahun", "Lainnya"],
        ["under 18", "18 to 64", "65+"],
        ["SD", "SMP", "SMA/SMK", "D3", "Sarjana (S1)", "S2"],
        ["Tidak Pernah", "Kadang-kadang", "Sering", "Selalu"],
        ["rendah", "sedang", "tinggi"],
        ["L", "M", "H"],
        ["Kelas 2", "Kelas 10"],
        ["-2", "-1", "0.125", "0.5", "1.125", "1.5", "10"],
    ],
)
def test_levels_go_from_low_to_high(levels):
    assert natural_order(sorted(levels)) == natural_order(reversed(levels)) == levels


@pytest.mark.parametrize("levels", [["A2", "B1"], ["Petani", "Guru"], ["L", "P"], ["rendah", "3", "biru"], []])
def test_levels_without_an_order_stay_as_they_are(levels):
    assert natural_order(levels) == levels
