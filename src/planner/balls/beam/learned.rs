//! The beam's weights for each size of board.
//!
//! Written by `cargo bench --bench tune -- beam 1`. Run that again instead of editing this.

#![allow(clippy::approx_constant, reason = "any likeness is chance")]

use super::weights::{Preset, Weights};

pub const PRESETS: [Preset; 8] = [
    Preset { colours: 2, height: 20, weights: Weights {
        change: 0.5354, own: 0.0505, focus: 5.8955, offset: 17.7536, linear: 0.0018,
        dirt: 4.3949, dirty: 0.1371, fetch: 0.2926, shallow: 0.5000, block: 0.1359,
        steep: 2.8608, tie: 1.0726, grouped: 0.4395, room: 0.2778, home_dirt: 0.1524,
        soiled: 0.0127, late: 0.6739, late_flat: 0.0901, closed: 1.5839, half: 14.3622,
        crowding: 0.4116,
    } },
    Preset { colours: 6, height: 6, weights: Weights {
        change: 0.4213, own: 0.0806, focus: 9.5929, offset: 53.5791, linear: 0.0010,
        dirt: 6.7158, dirty: 0.3806, fetch: 0.1172, shallow: 1.1732, block: 0.1447,
        steep: 4.7661, tie: 0.8522, grouped: 0.4674, room: 0.6846, home_dirt: 0.1515,
        soiled: 0.0130, late: 2.5502, late_flat: 0.1226, closed: 1.7831, half: 11.3888,
        crowding: 0.7713,
    } },
    Preset { colours: 8, height: 8, weights: Weights {
        change: 0.4511, own: 0.1536, focus: 6.4531, offset: 198.2856, linear: 0.0036,
        dirt: 8.6097, dirty: 0.3829, fetch: 0.1925, shallow: 1.3692, block: 0.0574,
        steep: 5.1971, tie: 0.9206, grouped: 0.6609, room: 0.4529, home_dirt: 0.1050,
        soiled: 0.0225, late: 0.9303, late_flat: 0.1747, closed: 0.8684, half: 22.5823,
        crowding: 0.5910,
    } },
    Preset { colours: 10, height: 10, weights: Weights {
        change: 0.5672, own: 0.2108, focus: 4.2842, offset: 103.9744, linear: 0.0018,
        dirt: 6.5596, dirty: 0.3753, fetch: 0.1317, shallow: 1.7927, block: 0.1301,
        steep: 2.2227, tie: 1.2577, grouped: 0.6998, room: 0.4786, home_dirt: 0.0837,
        soiled: 0.0162, late: 1.8109, late_flat: 0.0314, closed: 1.5318, half: 19.2119,
        crowding: 0.6306,
    } },
    Preset { colours: 10, height: 20, weights: Weights {
        change: 1.0893, own: 0.1572, focus: 11.0113, offset: 193.4363, linear: 0.0266,
        dirt: 16.4100, dirty: 0.6155, fetch: 0.1461, shallow: 0.9108, block: 0.0044,
        steep: 0.4794, tie: 0.3756, grouped: 0.5780, room: 0.6616, home_dirt: 0.0750,
        soiled: 0.0151, late: 0.9158, late_flat: 0.0793, closed: 0.8763, half: 13.7728,
        crowding: 0.4984,
    } },
    Preset { colours: 12, height: 4, weights: Weights {
        change: 0.1904, own: 0.1509, focus: 9.1540, offset: 121.0928, linear: 0.0097,
        dirt: 4.7275, dirty: 0.6574, fetch: 0.1262, shallow: 0.7287, block: 0.3137,
        steep: 2.0007, tie: 0.3926, grouped: 0.5568, room: 0.6103, home_dirt: 0.0418,
        soiled: 0.0170, late: 0.8004, late_flat: 0.1438, closed: 0.8721, half: 6.3823,
        crowding: 0.4071,
    } },
    Preset { colours: 20, height: 10, weights: Weights {
        change: 0.4280, own: 0.1383, focus: 5.4834, offset: 72.6915, linear: 0.0035,
        dirt: 4.6625, dirty: 0.2253, fetch: 0.1917, shallow: 0.9904, block: 0.1422,
        steep: 3.3749, tie: 1.3121, grouped: 0.2276, room: 0.5334, home_dirt: 0.0484,
        soiled: 0.0207, late: 2.6170, late_flat: 0.0455, closed: 0.7456, half: 12.4661,
        crowding: 0.5298,
    } },
    Preset { colours: 50, height: 4, weights: Weights {
        change: 0.0579, own: 0.0938, focus: 5.3392, offset: 253.4041, linear: 0.0099,
        dirt: 6.7067, dirty: 0.1056, fetch: 0.1168, shallow: 0.7770, block: 0.1962,
        steep: 3.7062, tie: 0.3570, grouped: 0.5276, room: 0.4028, home_dirt: 0.0842,
        soiled: 0.0083, late: 0.6038, late_flat: 0.0545, closed: 0.7904, half: 27.4452,
        crowding: 0.1639,
    } },
];
