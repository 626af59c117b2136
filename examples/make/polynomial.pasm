# The polynomial of zip and PNG, lowest bit first. 0x82F63B78 gives CRC-32C.
const POLYNOMIAL u32 = 0xEDB88320
