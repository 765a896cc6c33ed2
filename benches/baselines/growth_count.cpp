// The yardstick for landing orders: the growth recursion of docs/method.md, on one thread, untuned.
// It prints the number of full landing orders modulo a prime below 2^62 (by default 2^61 - 1).
// Input: "points jumps symmetries", each jump as two points from 0, each symmetry as a list of images.
// The jump graph must be connected.
// c++ -O2 growth_count.cpp -o growth_count && ./growth_count [PRIME] < graph
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <unordered_map>
#include <vector>
using Set = uint64_t;
using Series = std::vector<uint64_t>;  // element k - 1: the growths of k points

uint64_t prime = (1ULL << 61) - 1;
int points;
Set jumps[64];
std::vector<std::array<std::array<Set, 256>, 8>> symmetries;  // the image of each byte of a set
std::unordered_map<Set, Series> known;

int lowest(Set s) { return __builtin_ctzll(s); }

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

const Series &growths(Set group) {
    group = canonical(group);
    if (auto found = known.find(group); found != known.end()) return found->second;
    size_t size = __builtin_popcountll(group);
    Series avoiding(size), grown(size);
    for (Set rest = group; rest; rest &= rest - 1)
        for (Set far = group & ~(rest & -rest) & ~jumps[lowest(rest)]; far;) {
            Set part = first_group(far);
            far ^= part;
            const Series &there = growths(part);
            for (size_t k = 0; k < there.size(); k++) {
                uint64_t sum = avoiding[k] + there[k];
                avoiding[k] = sum >= prime ? sum - prime : sum;
            }
        }
    grown[0] = size;
    for (size_t k = 1; k < size; k++)
        grown[k] = ((unsigned __int128)grown[k - 1] * (size - k) + prime - avoiding[k - 1]) % prime;
    return known[group] = std::move(grown);
}

int main(int argc, char **argv) {
    if (argc > 1) prime = strtoull(argv[1], nullptr, 10);
    int jump_count, symmetry_count;
    std::cin >> points >> jump_count >> symmetry_count;
    for (int a, b; jump_count-- && std::cin >> a >> b;) jumps[a] |= 1ULL << b, jumps[b] |= 1ULL << a;
    symmetries.resize(symmetry_count);
    for (auto &map : symmetries)
        for (int p = 0, image; p < points && std::cin >> image; p++)
            for (int byte = 0; byte < 256; byte++)
                if (byte >> p % 8 & 1) map[p / 8][byte] |= 1ULL << image;
    std::cout << growths(~0ULL >> (64 - points)).back() << "\n";
    std::cerr << known.size() << " sets stored\n";
}
