//! Sets of numbers that code reads by name, and a network or the tuner as a list.

/// Declares a struct of numbers, with their names and values in the same order.
macro_rules! named_numbers {
    ($(#[$doc:meta])* $set:ident { $($(#[$field_doc:meta])* $name:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $set<Number = f32> {
            $($(#[$field_doc])* pub $name: Number,)*
        }

        impl $set {
            /// The fields' names.
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];
        }

        impl<Number: Copy> $set<Number> {
            /// The fields' values.
            #[inline(always)]
            pub fn values(&self) -> [Number; <$set>::NAMES.len()] {
                [$(self.$name),*]
            }
        }

        impl From<[f32; $set::NAMES.len()]> for $set {
            fn from([$($name),*]: [f32; $set::NAMES.len()]) -> Self {
                Self { $($name),* }
            }
        }
    };
}

pub(super) use named_numbers;
