//! Sets of up to 32 small numbers, as the bits of a word.

/// The set bits of `mask`, lowest first.
#[inline]
pub(crate) fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(member)
    })
}

/// The set of the first `count` numbers, which is from 1 to 32.
#[inline]
pub(crate) fn first(count: usize) -> u32 {
    u32::MAX >> (u32::BITS as usize - count)
}

#[inline]
pub(crate) fn set_of(members: impl Iterator<Item = usize>) -> u32 {
    members.fold(0, |set, member| set | 1 << member)
}
