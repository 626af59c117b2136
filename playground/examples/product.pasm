# RV32I has no multiplier, so this calls a routine.
export proc area(width int, height int) int
    return width * height
end
