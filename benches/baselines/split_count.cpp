// The yardstick for counting: the recursion of docs/method.md on the star {N/K}, on one thread, untuned.
// It prints the number of full solutions modulo 2^61 - 1. The star's jump graph must be connected.
// c++ -O2 split_count.cpp -o split_count && ./split_count N K [LOG2_SLOTS]
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>
using Set = uint64_t;
using Count = uint64_t;
constexpr Count PRIME = (1ULL << 61) - 1;

int points;
Set jumps[64];
Count choose[65][65];
std::vector<std::array<std::array<Set, 256>, 8>> symmetries;  // the image of each byte of a set
std::vector<std::pair<Set, Count>> table;
size_t stored;

int lowest(Set s) { return __builtin_ctzll(s); }
int size(Set s) { return __builtin_popcountll(s); }
Count times(Count a, Count b) {
    unsigned __int128 x = (unsigned __int128)a * b;
    Count r = (x & PRIME) + (x >> 61);
    return r >= PRIME ? r - PRIME : r;
}

Set canonical(Set s) {
    Set least = s;
    for (auto &map : symmetries) {
        Set image = 0;
        for (int i = 0; i * 8 < points; i++) image |= map[i][s >> 8 * i & 255];
        least = std::min(least, image);
    }
    return least;
}

Set first_group(Set s) {
    Set group = s & -s;
    for (Set open = group; open;) {
        Set reached = jumps[lowest(open)] & s & ~group;
        group |= reached;
        open = (open & (open - 1)) | reached;
    }
    return group;
}

std::pair<Set, Count> &slot(Set key) {
    size_t mask = table.size() - 1, i = (key * 0x9E3779B97F4A7C15ULL >> 30) & mask;
    while (table[i].first && table[i].first != key) i = (i + 1) & mask;
    return table[i];
}

Count cover(Set s);

Count cover_group(Set group) {
    if (size(group) == 1) return size(jumps[lowest(group)]);
    Set key = canonical(group);
    if (auto &known = slot(key); known.first) return known.second;
    Count total = 0;
    for (Set rest = group; rest; rest &= rest - 1)
        if (int starts = size(jumps[lowest(rest)] & ~group))
            total = (total + times(starts, cover(group ^ (rest & -rest)))) % PRIME;
    if (++stored > table.size() * 0.8) fputs("the table is full\n", stderr), exit(1);
    slot(key) = {key, total};
    return total;
}

Count cover(Set s) {
    Count total = 1;
    for (int moves = 0; s;) {
        Set group = first_group(s);
        s ^= group;
        moves += size(group);
        total = times(times(total, choose[moves][size(group)]), cover_group(group));
    }
    return total;
}

int main(int argc, char **argv) {
    int n = atoi(argv[1]), k = atoi(argv[2]);
    points = n * k;
    table.resize(1ULL << (argc > 3 ? atoi(argv[3]) : 23));
    auto point = [&](int ring, int i) { return (ring - 1) * n + (i % n + n) % n; };
    for (int i = 0; i <= 64; i++) {
        choose[i][0] = 1;
        for (int j = 1; j <= i; j++) choose[i][j] = (choose[i - 1][j - 1] + choose[i - 1][j]) % PRIME;
    }
    for (int i = 0; i < n; i++) {
        std::vector<int> line;
        for (int ring = k; ring >= 1; ring--) line.push_back(point(ring, i - ring));
        for (int ring = 1; ring <= k; ring++) line.push_back(point(ring, i));
        for (int j = 0; j + 2 < 2 * k; j++)
            jumps[line[j]] |= 1ULL << line[j + 2], jumps[line[j + 2]] |= 1ULL << line[j];
    }
    for (int g = 1; g < 2 * n; g++) {
        auto &map = symmetries.emplace_back();
        for (int p = 0; p < points; p++) {
            int ring = p / n + 1, image = point(ring, (g < n ? p % n : -(p % n) - ring) + g);
            for (int byte = 0; byte < 256; byte++)
                if (byte >> p % 8 & 1) map[p / 8][byte] |= 1ULL << image;
        }
    }
    Set all = ~0ULL >> (64 - points);
    Count total = 0;
    for (int p = 0; p < points; p++) total = (total + cover(all ^ 1ULL << p)) % PRIME;
    printf("%llu\n", (unsigned long long)total);
    fprintf(stderr, "%zu sets stored\n", stored);
}
