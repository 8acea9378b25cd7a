// Boxes kept as one array for each coordinate, so that a loop over them vectorises.
// Overlaps are computed in T, with one rounding for each operation.
#pragma once

#define BLOCK 64 // boxes compared between looks at whether one overlapped

typedef struct {
  T *x1, *y1, *x2, *y2, *area;
} columns;

static inline T area_of(const T *box) { return (box[2] - box[0]) * (box[3] - box[1]); }
static inline T least(T a, T b) { return a < b ? a : b; }
static inline T most(T a, T b) { return a > b ? a : b; }

// `room` holds 5 * count elements.
static inline columns columns_in(T *room, int64_t count) {
  return (columns){room, room + count, room + 2 * count, room + 3 * count, room + 4 * count};
}

static inline void put(columns all, int64_t at, const T *box) {
  all.x1[at] = box[0], all.y1[at] = box[1], all.x2[at] = box[2], all.y2[at] = box[3];
  all.area[at] = area_of(box);
}

static inline columns columns_of(const T *boxes, int64_t count, T *room) {
  columns all = columns_in(room, count);
  for (int64_t j = 0; j < count; j++) put(all, j, boxes + 4 * j);
  return all;
}

// A NaN coordinate reaches the result through the areas.
static inline T iou(const T *box, columns all, int64_t j) {
  T width = least(box[2], all.x2[j]) - most(box[0], all.x1[j]);
  T height = least(box[3], all.y2[j]) - most(box[1], all.y1[j]);
  T shared = most(width, 0) * most(height, 0), either = area_of(box) + all.area[j] - shared;
  return shared / (either == 0 ? 1 : either);
}

static inline bool overlaps_any(const T *box, columns all, int64_t count, T threshold) {
  for (int64_t start = 0; start < count; start += BLOCK) {
    int64_t end = start + BLOCK < count ? start + BLOCK : count;
    int found = 0;
    for (int64_t j = start; j < end; j++) found |= iou(box, all, j) > threshold;
    if (found) return true;
  }
  return false;
}
